// Short-lived sprites: chips, dust, sparks, fire, and materials on their way to the bar.
#ifndef SCREENS_SIEGE_PARTICLES_H
#define SCREENS_SIEGE_PARTICLES_H

#include <stdint.h>

enum {
    PARTICLE_EARTH, // plus the material: these three fly to their counters
    PARTICLE_WOOD,
    PARTICLE_POWDER,
    PARTICLE_CHIP,
    PARTICLE_DROP,
    PARTICLE_DUST,
    PARTICLE_SPARK,
    PARTICLE_FLAME,
    PARTICLE_FIREBALL,
    PARTICLE_KINDS
};

// The top left pixel, in the room, at which the next particles start.
extern uint8_t particle_x;
extern uint8_t particle_y;

void particles_clear(void);

// Each takes the places of the oldest. One rises; a pair parts sideways; four make a cross.
void particles_one(uint8_t new_kind);
void particles_pair(uint8_t new_kind);
void particles_four(uint8_t new_kind);

// Moves them by one frame and draws them.
void particles_draw(void);

#endif
