// A rough measure of how far the sapper is from his next goal, over the room as it began.
#ifndef PLAY_BEARINGS_H
#define PLAY_BEARINGS_H

#include "rules/siege/cells.h"

#include <stddef.h>

enum {
    MOST_LANDMARKS = 16
};

typedef struct {
    uint8_t cell;
    uint8_t effort[SIEGE_CELLS]; // of getting here from each cell
} Landmark;

typedef struct {
    Landmark exit, goals[MOST_LANDMARKS]; // the prizes or the targets
    size_t goal_count;
} Bearings;

// Both read the present state.
void bearings_take(Bearings *bearings);
unsigned bearings_effort(const Bearings *bearings, uint8_t from);
// Prizes or targets, whichever the room asks for.
unsigned count_goals_left(void);

#endif
