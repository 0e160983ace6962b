// The sweep visits every cell from the bottom right up, a slice at each step, and makes things
// shudder, fall and burn. Going upward, one sweep settles a whole wall. It sleeps in a still room.
#ifndef RULES_SIEGE_SWEEP_H
#define RULES_SIEGE_SWEEP_H

#include "rules/siege/grid.h"

// Spent in this step. Scratch, not state.
extern uint8_t siege_effort;
IN_ZERO_PAGE("siege_effort")

void siege_sweep(void);

// collapse.c; each works at siege_site.
void siege_test_masonry(void);
void siege_end_shudder(void);
void siege_drop_masonry(void);

#endif
