#include "screens/command/briefing/homecoming.h"

#include "nes/bands.h"
#include "nes/frame.h"
#include "nes/pads.h"
#include "nes/palette.h"
#include "nes/sound.h"
#include "nes/sprites.h"
#include "screens/command/briefing/layout.h"
#include "screens/command/briefing/notes.h"
#include "screens/command/briefing/picture.h"
#include "ui/menu.h"

#define PICTURE_TOP 2
#define ROOF_Y 63
#define PROMPT_TOP 221

// Each firework goes round the clock's 256 steps twice: it climbs, bursts, and is dark a while.
#define FIREWORKS 3
#define LIFE 128
#define STAGGER (LIFE / FIREWORKS)
#define BURSTS_AT 24
#define DIMS_AT 72
#define GONE_AT 92
#define GROWING_STEPS 32
#define SPARKS 4 // in each quarter of a ring

extern const Picture homecoming_picture;

static const uint8_t BURST_X[FIREWORKS] = {36, 216, 96}, BURST_Y[FIREWORKS] = {32, 30, 24};
// Sines of 11, 34, 56 and 79 degrees, in sixteenths. Read backwards they are the cosines.
static const uint8_t SINES[SPARKS] = {3, 9, 13, 16};

static void put_spark(uint8_t tile) {
    if (sprite_y < ROOF_Y) {
        sprite_put(tile);
    }
}

static void put_ring(uint8_t x, uint8_t y, uint8_t radius, uint8_t tile) {
    static uint8_t spark, across, down;
    for (spark = 0; spark < SPARKS; ++spark) {
        across = radius * SINES[spark] / 16;
        down = radius * SINES[SPARKS - 1 - spark] / 16;
        sprite_x = x - across;
        sprite_y = y - down;
        put_spark(tile);
        sprite_x = x + across;
        put_spark(tile);
        sprite_y = y + down;
        put_spark(tile);
        sprite_x = x - across;
        put_spark(tile);
    }
}

static void put_firework(uint8_t firework) {
    static uint8_t age, to_grow;
    age = (uint8_t)(frame_clock + firework * STAGGER) % LIFE;
    sprite_flags = firework | SPRITE_BEHIND;
    if (age < BURSTS_AT) {
        sprite_x = BURST_X[firework];
        sprite_y = BURST_Y[firework] + 2 * (BURSTS_AT - age);
        put_spark(TILE_SPARK + 1);
    } else if (age < GONE_AT) {
        // It slows as it spreads, and sinks as it burns.
        to_grow = age < BURSTS_AT + GROWING_STEPS ? BURSTS_AT + GROWING_STEPS - age : 0;
        put_ring(BURST_X[firework], BURST_Y[firework] + (age - BURSTS_AT) / 8,
                 (GROWING_STEPS * GROWING_STEPS - to_grow * to_grow) / 48 + (age - BURSTS_AT) / 16,
                 TILE_SPARK + (age >= DIMS_AT));
        if ((uint8_t)(age - BURSTS_AT) < frame_steps) {
            sound_play(EFFECT_FIREWORK);
        }
    }
}

void homecoming_page(void) {
    static uint8_t firework;
    picture_load(&homecoming_picture);
    notes_open_prompt("Thank you for playing    Start:Title");
    bands_begin();
    picture_add_band(BAND_WORLD, PICTURE_TOP, PICTURE_TOP);
    picture_add_band(BAND_NOTE, PROMPT_TOP, PROMPT_ROW * 8);
    picture_add_band(BAND_MARGIN, NOTES_BOTTOM, 0);
    fade_in_quickly();
    while (!((pad_pressed[0] | pad_pressed[1]) & MENU_ACCEPT)) {
        sprites_begin();
        for (firework = 0; firework < FIREWORKS; ++firework) {
            put_firework(firework);
        }
        frame_end();
    }
    picture_close(1);
}
