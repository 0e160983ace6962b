// Short-lived sprites: chips, dust, sparks, fire, and materials on their way to the bar.
#ifndef SCREENS_SIEGE_PARTICLES_H
#define SCREENS_SIEGE_PARTICLES_H

#include <stdint.h>

#include "screens/siege/particle_phases.h"

// Which ways particles set out. One rises; a pair parts sideways; four make a cross.
enum {
    HEADING_UP,
    HEADING_LEFT,
    HEADING_RIGHT,
    HEADING_FIRST_DIAGONAL,
    HEADINGS = HEADING_FIRST_DIAGONAL + 4
};

// The top left pixel, in the room, at which the next particles start. Large ones are centred on the
// 8x8 square there.
extern uint8_t particle_x;
extern uint8_t particle_y;

void particles_clear(void);

// Each takes the places of the oldest of its size.
void particles_one(uint8_t phase);
void particles_pair(uint8_t phase);
void particles_four(uint8_t phase);

// Each moves those of its size by one frame, and draws them: up to 2,400 cycles, and 1,400.
void particles_draw_large(void);
void particles_draw_small(void);

#endif
