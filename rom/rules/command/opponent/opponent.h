// The computer's play, for each side that the scenario gives a skill. See docs/opponent.md.
#ifndef COMMAND_OPPONENT_H
#define COMMAND_OPPONENT_H

#include <stdint.h>

#include "portable.h"

FAR_BEGIN(BANK_COMMAND_OPPONENT)

// Every other tick: one small step for each such side.
void opponent_think(void);

// The flood calls these in a survey that `seeks` something.
// Looks beside the cells reached, within the slice's budget. Returns 1 if the flood may spread on.
uint8_t opponent_look(void);
// The survey is whole, and its marks are on the map.
void opponent_read_survey(void);

FAR_END

#endif
