// Moves the match's map over the land. What it leaves sleeps in the ledger until it comes back.
#ifndef FRONTIER_WINDOW_H
#define FRONTIER_WINDOW_H

#include <stdint.h>

// Begins a move of a window that is still.
void window_shift(uint8_t shift);
// Takes a move on, unless it is WINDOW_READY. Returns 0 if it can do nothing.
uint8_t window_step(void);
// ORDER_SLIDE.
void window_slide(void);

// Each does all its work at once.
// Ends any move, and brings the ledger's land and things up to date.
void window_settle_down(void);
// After that, puts everything to sleep.
void window_leave(void);
// Fills an empty window at Expedition.origin.
void window_fill(void);

#endif
