// The centipede, which goes straight at its goal and under whatever is in the way, and its riders.
#ifndef COMMAND_CENTIPEDE_H
#define COMMAND_CENTIPEDE_H

#include <stdint.h>

uint8_t count_riders(uint8_t centipede);
// Sets its riders down where it stands, which must be on the surface.
void unload(uint8_t centipede);

void centipede_turn(void);
void board_turn(void);
void ride_turn(void);

#endif
