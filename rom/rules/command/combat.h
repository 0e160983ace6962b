// Choosing an enemy, closing with it, and blows.
#ifndef COMMAND_COMBAT_H
#define COMMAND_COMBAT_H

#include <stdint.h>

// The acting unit takes the nearest enemy for its target, unless it has a better one.
void look_for_enemy(void);

// The acting unit strikes or chases its target. Returns 0 if it has none, or gives it up.
uint8_t fight(void);

void turret_turn(void);

#endif
