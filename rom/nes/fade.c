#include <string.h>

#include "nes/frame.h"
#include "nes/palette.h"

#define STEPS_PER_SHADE 3

void palette_load(uint8_t half, const uint8_t *colours) {
    memcpy(palette + half, colours, PALETTE_HALF);
    palette_changed = 1;
}

static void show_shade(uint8_t brightness) {
    const uint8_t began = frame_clock;
    palette_brightness = brightness;
    palette_changed = 1;
    do {
        frame_end();
    } while ((uint8_t)(frame_clock - began) < STEPS_PER_SHADE);
}

void fade_in(void) {
    picture_on();
    while (palette_brightness < PALETTE_BRIGHT) {
        show_shade(palette_brightness + 1);
    }
}

void fade_out(void) {
    while (palette_brightness != 0) {
        show_shade(palette_brightness - 1);
    }
    picture_off();
}
