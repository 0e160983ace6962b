// When two states of the rules count as one. All of these read the present state.
#ifndef PLAY_LIKENESS_H
#define PLAY_LIKENESS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// A hash of every byte that can bear on the rest of the game.
uint64_t likeness_exact(void);
// The same, blind to a few pixels or steps either way and to the piece in hand.
uint64_t likeness_rough(void);

// Nothing is falling, shaking or burning.
bool room_is_still(void);
unsigned count_defenders(void);

#endif
