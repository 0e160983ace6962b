// The player's pad, frame by frame. What a press means is in orders/.
#ifndef COMMAND_CONTROL_H
#define COMMAND_CONTROL_H

#include <stdint.h>

// Returns whether a button has done anything, which takes time. A picture has time for one press,
// so that of the second player served is put off.
uint8_t control_read(uint8_t is_second);

// After frame_submit, with that player still in front: carries out a press that was put off.
void control_catch_up(void);

#endif
