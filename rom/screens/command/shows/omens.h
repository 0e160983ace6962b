// What the sun and the grids show and sound: dusk, dawn, flares, surges and the want of power.
#ifndef COMMAND_OMENS_H
#define COMMAND_OMENS_H

#include <stdint.h>

void omens_open(void);

// Once a frame, on a map with sun or power.
void omens_update(void);

// The rules' events.
void omen_surge(uint8_t side);
void omen_flare(uint8_t phase);

// A building that has gone no longer lacks power, which is no good news.
void omens_forget_lack(void);

#endif
