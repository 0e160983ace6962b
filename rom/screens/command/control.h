// The player's pad, frame by frame. What a press means is in orders/.
#ifndef COMMAND_CONTROL_H
#define COMMAND_CONTROL_H

#include <stdint.h>

// Returns whether a button has done anything, which takes time.
uint8_t control_read(void);

#endif
