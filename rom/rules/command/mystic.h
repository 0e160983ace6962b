// A mystic's turn on the way to cast a spell, and while it feeds a miasma.
#ifndef COMMAND_MYSTIC_H
#define COMMAND_MYSTIC_H

#include <stdint.h>

// ORDER_ACCEPTED, or the Refusal that keeps a side from beginning a spell now.
uint8_t check_spell(uint8_t side, uint8_t spell);

void cast_turn(void);
void feed_turn(void);

#endif
