// Both pads, read once a frame by frame_end. Opposite directions cancel.
#ifndef NES_PADS_H
#define NES_PADS_H

#include <stdint.h>

#include "buttons.h"
#include "portable.h"

extern uint8_t pad_held[2];
IN_ZERO_PAGE("pad_held")

// Buttons that went down this frame.
extern uint8_t pad_pressed[2];
IN_ZERO_PAGE("pad_pressed")

#endif
