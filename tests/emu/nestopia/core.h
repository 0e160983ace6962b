// Nestopia's libretro core as a console. Its callbacks carry no context, so there is only one.
#ifndef NESTOPIA_CORE_H
#define NESTOPIA_CORE_H

#include "io/memory.h"

enum {
    PAD_COUNT = 2,
    SCREEN_WIDTH = 256,
    SCREEN_HEIGHT = 240,
};

// Overrides one of the core's options, before power-on. Both strings must last.
void core_set_option(const char *name, const char *value);
// These report why they fail.
bool core_power_on(const char *cartridge);
bool core_load_battery(const char *path);
void core_reset(void);

// The pads hold BUTTON_* bits. Appends the frame's sound, as 16-bit mono, unless `sound` is NULL.
void core_run_frame(const uint8_t pads[PAD_COUNT], Bytes *sound);
// Frames, and samples, to a second of the console's own time.
double core_frame_rate(void);
double core_sample_rate(void);

// Returns false outside the console's and the cartridge's RAM.
bool core_read(unsigned address, uint8_t *value);
// Empty if the cartridge has none. It belongs to the core.
Bytes core_battery(void);
// As 0xRRGGBB. Only after a frame.
uint32_t core_pixel(unsigned x, unsigned y);
// Returns false before the first frame.
bool core_screenshot(Bytes *png);

#endif
