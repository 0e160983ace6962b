// Choosing an enemy, closing with it, and blows.
#ifndef COMMAND_COMBAT_H
#define COMMAND_COMBAT_H

#include <stdint.h>

// The acting unit takes the nearest enemy for its target, unless it has a better one. One sent at
// a building turns aside only for a soldier or a turret.
void look_for_enemy(void);

// The acting unit strikes or chases its target. Returns 0 if it has none, or gives it up.
uint8_t fight(void);

// Takes health from the actor's target. Returns whether that is still there.
uint8_t wound(uint8_t amount);

void turret_turn(void);

#endif
