#include "screens/campaign/scenery.h"

#ifndef BOARD_UNROM // which has only the map

#include <string.h>

#include "nes/asset.h"
#include "nes/frame.h"
#include "nes/palette.h"
#include "nes/sprites.h"
#include "nes/vram.h"
#include "screens/campaign/panel.h"
#include "screens/campaign/sheet.h"

// chr/sprites/story.png, loaded after the campaign's sheet. A mote has four frames, a bird two.
#define TILE_BIRD 64
#define TILE_PETAL (TILE_BIRD + 2)
#define TILE_SPARK (TILE_PETAL + MOTE_FRAMES)
#define MOTE_FRAMES 4
#define TINT TINT_GREY // which the story does not otherwise use
#define MOTE_COLOURS (PALETTE_SPRITES + TINT * 4 + 2)

#define MOTES 10
#define MOTE_FLOOR (PANEL_TOP - 16)
#define MOTE_SPACING_X 99
#define BIRDS 3
#define BIRD_SPACING_X 13
#define BIRD_SPACING_Y 5

#define CURRENTS 2
#define PLANE 8 // bytes
#define PAIR_BYTES (2 * VRAM_TILE_BYTES)
#define STILL 0
#define FALLS VRAM_DOWN
#define CELL(column, row) VRAM_AT(VRAM_NAMETABLE_0, column, row)

typedef struct {
    // Each is the first of two tiles, side by side and numbered in turn, that roll to the left.
    uint16_t currents[CURRENTS];
    uint8_t bird_y; // 0 for none
    uint8_t mote_tile, mote_colours[2];
    int8_t mote_fall;
} Scene;

// clang-format off
static const Scene scenes[PICTURE_MAP] = {
    {{CELL(6, 18), CELL(5, 20)},          28, TILE_PETAL, {0x19, 0x29},  1}, // willow leaves
    {{CELL(0, 20), CELL(23, 12) | FALLS}, 40, TILE_PETAL, {0x06, 0x16},  1}, // maple leaves
    {{CELL(0, 20), CELL(0, 21)},          30, TILE_PETAL, {0x25, 0x35},  1}, // blossom
    {{STILL, STILL},                      38, TILE_SPARK, {0x29, 0x39}, -1}, // fireflies
    {{CELL(0, 20), CELL(0, 21)},           0, TILE_SPARK, {0x27, 0x38}, -2}, // embers
    {{STILL, STILL},                      36, TILE_PETAL, {0x25, 0x35},  1}, // blossom
};
// clang-format on

extern const Asset story_sprites;

static Scene scene;
static uint8_t pairs[CURRENTS * PAIR_BYTES], pair_tiles[CURRENTS];
static uint8_t mote_x[MOTES], mote_y[MOTES];
static uint8_t flock_x, steps, index;
static uint8_t pair; // its first byte

void scenery_open(uint8_t picture) {
    memcpy(&scene, scenes + picture, sizeof scene);
    asset_unpack(VRAM_SPRITE_TILES + TILE_BIRD * VRAM_TILE_BYTES, &story_sprites);
    memcpy(palette + MOTE_COLOURS, scene.mote_colours, sizeof scene.mote_colours);
    for (index = 0; index != CURRENTS; ++index) {
        if (scene.currents[index] != STILL) {
            vram_read(scene.currents[index] & ~FALLS, pair_tiles + index, 1);
            vram_read(pair_tiles[index] * VRAM_TILE_BYTES, pairs + index * PAIR_BYTES, PAIR_BYTES);
        }
    }
    for (index = 0; index != MOTES; ++index) {
        mote_x[index] = index * MOTE_SPACING_X;
        mote_y[index] = index * (MOTE_FLOOR / MOTES) + 1;
    }
    flock_x = steps = 0;
}

// Both work through bytes of their own, which cc65 handles far faster than an array's.
static void roll_left(void) {
    static uint8_t row, left, right, rolled;
    row = pair;
    do {
        left = pairs[row];
        right = (pairs + VRAM_TILE_BYTES)[row];
        rolled = left << 1;
        if (right & 0x80) {
            ++rolled;
        }
        pairs[row] = rolled;
        right <<= 1;
        if (left & 0x80) {
            ++right;
        }
        (pairs + VRAM_TILE_BYTES)[row] = right;
    } while (++row % VRAM_TILE_BYTES);
}

static void roll_down(void) {
    static uint8_t row, above, here;
    row = pair;
    do {
        if (row % PLANE == 0) {
            above = (pairs + (PLANE - 1))[row];
        }
        here = pairs[row];
        pairs[row] = above;
        above = here;
    } while (++row % PAIR_BYTES);
}

// The currents take turns. A fall moves at each of its turns, and a stream at every fourth.
static void flow(void) {
    index = steps % CURRENTS;
    pair = index * PAIR_BYTES;
    if (scene.currents[index] & FALLS) {
        roll_down();
    } else if (scene.currents[index] != STILL && steps % (4 * CURRENTS) == index) {
        roll_left();
    } else {
        return;
    }
    // A later turn makes up for one that finds no room.
    if (vram_room >= VRAM_COST(PAIR_BYTES)) {
        vram_write(pair_tiles[index] * VRAM_TILE_BYTES, pairs + pair, PAIR_BYTES);
    }
}

// Each mote is at its own point of a sway: it glides, then stalls and sinks or rises.
static void blow(void) {
    static uint8_t sway, x, y;
    sway = steps;
    for (index = 0; index != MOTES; ++index) {
        sway += MOTE_SPACING_X;
        if (sway & 0x40 ? sway & 3 : sway & 1) {
            x = mote_x[index];
            if (scene.mote_fall > 0 || sway & 0x80) {
                --x;
            } else {
                ++x;
            }
            mote_x[index] = x;
        } else {
            y = mote_y[index];
            y += scene.mote_fall;
            if ((uint8_t)(y - 1) >= MOTE_FLOOR) {
                y = scene.mote_fall > 0 ? 1 : MOTE_FLOOR;
            }
            mote_y[index] = y;
        }
    }
}

static void put_sprites(void) {
    sprite_flags = TINT;
    for (index = 0; index != MOTES; ++index) {
        sprite_x = mote_x[index];
        sprite_y = mote_y[index];
        sprite_put(scene.mote_tile + (uint8_t)(steps / 8 + index) % MOTE_FRAMES);
    }
    if (scene.bird_y == 0) {
        return;
    }
    sprite_x = flock_x;
    sprite_y = scene.bird_y;
    for (index = 0; index != BIRDS; ++index) {
        sprite_put(TILE_BIRD + (uint8_t)(steps / 16 + index) % 2);
        sprite_x += BIRD_SPACING_X;
        sprite_y += BIRD_SPACING_Y;
    }
}

void scenery_draw(void) {
    static uint8_t step;
    for (step = 0; step != frame_steps; ++step) {
        ++steps;
        flow();
        blow();
        if (steps % 4 == 0) {
            ++flock_x;
        }
    }
    put_sprites();
}

#endif
