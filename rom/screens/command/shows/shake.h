// A blast jolts the camera up and down. Being a scroll like any other, it leaves the bars still.
#ifndef COMMAND_SHAKE_H
#define COMMAND_SHAKE_H

#include <stdint.h>

#include "portable.h"
#include "screens/command/view.h"

#define SHAKE_FRAMES 13

// By view: the frames left. Set it to SHAKE_FRAMES to start.
extern uint8_t shake_frames[MAX_VIEWS];

// Once the player's camera is aimed, if any are left: moves where it is wanted.
FAR_BEGIN(BANK_COMMAND_SHOWS)
void shake_camera(void);
FAR_END

#endif
