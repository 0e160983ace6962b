// Answers what the rules report with sounds, particles, shakes and cells to paint.
#ifndef SCREENS_SIEGE_EFFECTS_H
#define SCREENS_SIEGE_EFFECTS_H

#include <stdint.h>

extern uint8_t effects_ending;    // steps since the room was won or lost
extern uint8_t effects_swing_aim; // the directions in which the sapper last worked

// Follows siege_start.
void effects_reset(void);

// Follows each siege_step.
void effects_step(void);

// Once a frame, after the steps: how many cells there is still time to paint.
uint8_t effects_paint_budget(void);

#endif
