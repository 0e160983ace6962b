// What goes on with no unit's turn: spells, the shikigami, light, growth and a victor's spoils.
#ifndef COMMAND_WORLD_H
#define COMMAND_WORLD_H

#include <stdint.h>

#include "portable.h"

FAR_BEGIN(BANK_COMMAND_WORLD)

void world_tick(void);

// After the outcome: hands over a little more of the loser's stores and colony.
void conquest_tick(void);

// These cast a spell at the focus, and leave the actor alone.
void loose_spores(void);
void tie_knot(uint8_t side);

FAR_END

#endif
