// Answers what the rules report with sounds, particles, shakes and cells to paint.
#ifndef SCREENS_SIEGE_EFFECTS_H
#define SCREENS_SIEGE_EFFECTS_H

#include <stdint.h>

extern uint8_t effects_ending;    // steps since the room was won or lost
extern uint8_t effects_swing_aim; // the directions in which the sapper last worked

// Follows siege_lay_out, or an undo.
void effects_reset(void);

// Draws the eye to where the sapper stands after an undo or a restart.
void effects_mark_return(void);

// Follows each siege_step.
void effects_step(void);

#endif
