#include "screens/command/view_sky.h"

#include <string.h>

#include "nes/asset.h"
#include "nes/palette.h"
#include "nes/vram.h"
#include "rules/command/sun/sun.h"
#include "screens/command/view_looks.h"

extern const Asset shadow_frames;

#define HOURS_A_WATCH 4 // the sky changes no more often
#define WATCHES_A_SHADOW 2
#define NIGHT_SHADOW (HOUR_NIGHT / HOURS_A_WATCH / WATCHES_A_SHADOW) // the frames' last row
#define PLAIN_SHADOW 14 // with no sun, light comes from the top left, as it does in the art

#define TURNS_A_GLARE 8
#define FULL_GLARE (2 * TURNS_A_GLARE)

#define VRAM_PALETTES 0x3F00u
#define BLACK 0x0F
#define DARK_GREY 0x00
#define DIM_GRASS 0x1A
#define HAZE 0x1C // which sets Frontier's wilds further off
#define WHITE 0x30
#define PALER 0x10

// The bars are colour 3 on colour 1 of the first three palettes, so those stay light on a dark
// green, blue and red.
#define SKY(grass, shade, straw, indigo, plaster, vermilion, gold, dim_shade, dim_grass,           \
            dim_light)                                                                             \
    {                                                                                              \
        BLACK, shade, grass, straw, BLACK, indigo, grass, plaster, BLACK, vermilion, grass, gold,  \
            BLACK, dim_shade, dim_grass, dim_light                                                 \
    }

// clang-format off
static const uint8_t SKIES[][PALETTE_HALF] = {
    SKY(0x1B, 0x0B, 0x35, 0x12, 0x34, 0x16, 0x37, 0x0C, 0x1C, 0x23), // sunrise
    SKY(0x28, 0x1B, 0x35, 0x12, 0x35, 0x16, 0x37, 0x0C, 0x18, 0x23), // dawn
    SKY(0x28, 0x19, 0x37, 0x11, 0x36, 0x16, 0x37, 0x0C, 0x18, 0x10),
    SKY(0x29, 0x1B, 0x37, 0x11, 0x37, 0x16, 0x37, 0x0C, 0x1A, 0x10), // morning
    SKY(0x29, 0x19, 0x38, 0x11, 0x30, 0x16, 0x38, 0x0C, 0x1A, 0x10), // as on a map with no sun
    SKY(0x29, 0x1A, 0x30, 0x11, 0x30, 0x16, 0x38, 0x0C, 0x1A, 0x3D), // noon
    SKY(0x29, 0x19, 0x38, 0x11, 0x30, 0x16, 0x38, 0x0C, 0x1A, 0x10),
    SKY(0x29, 0x19, 0x37, 0x11, 0x38, 0x16, 0x37, 0x0C, 0x1A, 0x10), // afternoon
    SKY(0x28, 0x19, 0x37, 0x11, 0x37, 0x16, 0x37, 0x08, 0x18, 0x10),
    SKY(0x27, 0x18, 0x37, 0x12, 0x36, 0x06, 0x37, 0x07, 0x17, 0x26), // dusk
    SKY(0x18, 0x09, 0x36, 0x01, 0x35, 0x06, 0x37, 0x0F, 0x08, 0x17), // sunset
    SKY(0x1C, 0x0C, 0x33, 0x01, 0x33, 0x06, 0x37, 0x0B, 0x0C, 0x00), // twilight
    SKY(0x1C, 0x0C, 0x31, 0x01, 0x37, 0x06, 0x38, 0x0B, 0x0C, 0x00), // night
    SKY(0x1C, 0x0C, 0x33, 0x01, 0x33, 0x06, 0x37, 0x0B, 0x0C, 0x00),
};
// clang-format on
#define PLAIN_SKY 4

// The last hour of each.
static const uint8_t LAST_HOURS[sizeof SKIES / sizeof SKIES[0]] = {
    3,   15,  23,  39,  HOUR_NOON - 17, HOUR_NOON + 15,
    127, 143, 155, 167, HOUR_NIGHT - 1, HOUR_NIGHT + 7,
    247, 255};

static uint8_t watch;     // the one shown
static uint8_t tiles_due; // of its shadows
static uint8_t glare;     // of a flare, which grows and fades by one a turn

// First the lights go white, and then the grass pales.
static void bleach(void) {
    palette[3] = palette[7] = palette[11] = WHITE;
    if (glare == FULL_GLARE) {
        palette[2] += PALER;
        palette[6] = palette[10] = palette[2];
        palette[14] += PALER;
    }
}

static void mix_colours(void) {
    uint8_t sky = PLAIN_SKY;
    if (command.level.options & MAP_SUN) {
        for (sky = 0; LAST_HOURS[sky] < command.sun.hour; ++sky) {
        }
    }
    memcpy(palette, SKIES[sky], PALETTE_HALF);
    if (IS_FRONTIER) {
        palette[15] = DARK_GREY; // or deep ash would outshine the edge
        if (palette[14] == DIM_GRASS) {
            palette[14] = HAZE;
        }
    }
    if (glare >= TURNS_A_GLARE) {
        bleach();
    }
}

static void send_shadow_tile(void) {
    uint8_t step = watch / WATCHES_A_SHADOW;
    if (!(command.level.options & MAP_SUN)) {
        step = PLAIN_SHADOW;
    } else if (step > NIGHT_SHADOW) {
        step = NIGHT_SHADOW;
    }
    --tiles_due;
    asset_copy(vram_queue +
                   vram_packet((FIRST_SHADOW_TILE + tiles_due) * VRAM_TILE_BYTES, VRAM_TILE_BYTES),
               &shadow_frames, (step * SHADOW_TILES + tiles_due) * VRAM_TILE_BYTES,
               VRAM_TILE_BYTES);
}

void sky_open(void) {
    if (HAS_SUN_OR_POWER) {
        watch = command.sun.hour / HOURS_A_WATCH;
        glare = command.sun.flare == FLARE_BURNING ? FULL_GLARE : 0;
        mix_colours();
    }
    for (tiles_due = SHADOW_TILES; tiles_due;) {
        send_shadow_tile();
    }
}

// Returns whether the colours must change.
static uint8_t follow_flare(void) {
    if (command.sun.flare == FLARE_BURNING) {
        return glare != FULL_GLARE && !(++glare % TURNS_A_GLARE);
    }
    return glare && !(glare-- % TURNS_A_GLARE);
}

// The colours are queued here and now: left to frame_submit, they could make a picture late.
uint8_t sky_follow(void) {
    if (!HAS_SUN_OR_POWER || vram_room < VRAM_COST(VRAM_TILE_BYTES)) {
        return 0;
    }
    if ((uint8_t)(command.sun.hour / HOURS_A_WATCH) != watch) {
        if ((uint8_t)(command.sun.hour / HOURS_A_WATCH ^ watch) >= WATCHES_A_SHADOW) {
            tiles_due = SHADOW_TILES;
        }
        watch = command.sun.hour / HOURS_A_WATCH;
    } else if (!follow_flare()) {
        if (!tiles_due) {
            return 0;
        }
        send_shadow_tile();
        return 1;
    }
    mix_colours();
    vram_write(VRAM_PALETTES, palette, PALETTE_HALF);
    return 1;
}
