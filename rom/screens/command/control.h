// What the buttons do.
#ifndef COMMAND_CONTROL_H
#define COMMAND_CONTROL_H

#include <stdint.h>

// Acts on the player's pad.
void control_read(void);

#endif
