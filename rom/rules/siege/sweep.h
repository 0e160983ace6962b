// The sweep visits every cell from the bottom right up, a slice at each step, and makes things
// shudder, fall and burn. Going upward, one sweep settles a whole wall. It sleeps in a still room.
#ifndef RULES_SIEGE_SWEEP_H
#define RULES_SIEGE_SWEEP_H

#include "rules/siege/grid.h"

// Left to spend in this step; it goes negative after a long job. Scratch, not state.
extern int8_t siege_effort;
IN_ZERO_PAGE("siege_effort")

void siege_sweep(void);

// lookup.c. Moves siege_site down past quiet cells, spending effort on each. Returns the contents
// of the first cell that needs a visit, or CELL_AIR at the end of the effort or of the room.
uint8_t siege_seek_restless(void);

// collapse.c; each works at siege_site.
void siege_test_masonry(void);
void siege_end_shudder(void);
void siege_drop_masonry(void);

#endif
