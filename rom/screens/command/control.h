// What the buttons do.
#ifndef COMMAND_CONTROL_H
#define COMMAND_CONTROL_H

#include <stdint.h>

// Acts on the player's pad. Returns whether a button did something, which takes a while.
uint8_t control_read(void);

#endif
