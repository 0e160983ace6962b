// The player's pad, frame by frame. What a press means is in orders/.
#ifndef COMMAND_CONTROL_H
#define COMMAND_CONTROL_H

#include <stdint.h>

// Returns whether a button has done anything, which takes time. A picture has time for one press,
// if that begins early. Any other is put off.
uint8_t control_read(uint8_t is_second);

// After frame_submit: carries out the presses that were put off. May swap the players.
void control_catch_up(void);

#endif
