#include <string.h>

#include "nes/frame.h"
#include "nes/palette.h"

#define STEPS_PER_SHADE 3
#define QUICK_STEPS_PER_SHADE 2

void palette_load(uint8_t half, const uint8_t *colours) {
    memcpy(palette + half, colours, PALETTE_HALF);
    palette_changed = 1;
}

static void show_shade(uint8_t brightness, uint8_t steps) {
    const uint8_t began = frame_clock;
    palette_brightness = brightness;
    palette_changed = 1;
    do {
        frame_end();
    } while ((uint8_t)(frame_clock - began) < steps);
}

static void brighten(uint8_t steps) {
    picture_on();
    while (palette_brightness < PALETTE_BRIGHT) {
        show_shade(palette_brightness + 1, steps);
    }
}

static void darken(uint8_t steps) {
    while (palette_brightness != 0) {
        show_shade(palette_brightness - 1, steps);
    }
    picture_off();
}

void fade_in(void) {
    brighten(STEPS_PER_SHADE);
}

void fade_out(void) {
    darken(STEPS_PER_SHADE);
}

void fade_in_quickly(void) {
    brighten(QUICK_STEPS_PER_SHADE);
}

void fade_out_quickly(void) {
    darken(QUICK_STEPS_PER_SHADE);
}
