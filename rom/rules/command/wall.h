// Finished walls are terrain, so a side may have any number. One that is attacked is lent a piece,
// which holds its health. When a side's few are all lent, the least damaged wall is made whole.
#ifndef COMMAND_WALL_H
#define COMMAND_WALL_H

#include <stdint.h>

#define NO_BAR 0xFF // for CommandFlood.bar_gap

// Turns the site that is the actor into terrain.
void finish_wall(void);

// The piece of the wall whose middle is the focus, lent now if need be.
uint8_t wall_piece(void);

// After a survey, looks for its bar: the enemy wall or building at the edge of the land surveyed
// that is nearest the goal. Works within the slice's budget, and returns 1 when it is done.
uint8_t scout_for_bar(void);

// For an attacker whose goal a survey has found shut off. Returns 1 if it has a bar to break;
// if not, it advances to the focus.
uint8_t break_through_or_give_up(void);

#endif
