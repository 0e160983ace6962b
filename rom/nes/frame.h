// The frame: read the pads, work, queue the changes, call frame_end.
#ifndef NES_FRAME_H
#define NES_FRAME_H

#include <stdint.h>

#include "portable.h"

#define REGION_NTSC 0
#define REGION_PAL 1
#define REGION_DENDY 2

extern uint8_t region;
IN_ZERO_PAGE("region")

// Sixtieths of a second this frame stands for: 1, or 2 every fifth frame on PAL and Dendy.
extern uint8_t frame_steps;
IN_ZERO_PAGE("frame_steps")

// The sum of frame_steps, for animation.
extern uint8_t frame_clock;
IN_ZERO_PAGE("frame_clock")

// The pixel at the top left: x in 0-511 over both nametables, y in 0-239.
extern uint16_t scroll_x;
IN_ZERO_PAGE("scroll_x")
extern uint8_t scroll_y;
IN_ZERO_PAGE("scroll_y")

// Hands sprites, queue, palette and scroll to the next vertical blank, waits for it, reads the
// pads.
void frame_end(void);

// frame_end in two halves, for work that touches nothing of the picture. Such work may go on while
// frame_ready is set, and if it runs into the next frame, that one merely starts late.
void frame_submit(void);
void frame_await(void);
extern volatile uint8_t frame_ready;
IN_ZERO_PAGE("frame_ready")

// Each ends a frame. VRAM may be written directly only while the picture is off.
void picture_on(void);
void picture_off(void);

#endif
