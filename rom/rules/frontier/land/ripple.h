// Opens cells: those that were asked for, and the neighbours of zeros. It works from the planes
// alone, so a ripple that the window's edge or a power cut has stopped goes on when it can.
#ifndef FRONTIER_RIPPLE_H
#define FRONTIER_RIPPLE_H

#include <stdint.h>

// Has the covered cell at the focus opened soon. `how` is CELL_SAPPED, or 0.
void ask_to_open(uint8_t how);

// Allows another tick's worth of changes.
void ripple_tick(void);

// Looks at one row of a chunk. Returns 0 if there is nothing that it may do.
uint8_t ripple_step(void);

#endif
