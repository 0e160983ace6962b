// The staff engine: its three drums, of which the speaker is lit and moves.
#ifndef COMMAND_BRIEFING_ENGINE_H
#define COMMAND_BRIEFING_ENGINE_H

#include <stdint.h>

// With the picture off: loads the picture and the sprites.
void engine_open(void);

// Lights a Drum, and has it speak for a while.
void engine_give_floor(uint8_t drum);

// Draws a frame's sprites.
void engine_animate(void);

#endif
