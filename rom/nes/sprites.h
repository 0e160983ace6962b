// The sprites of a frame. The PPU shows only eight on a line, so all but the front ones take turns.
#ifndef NES_SPRITES_H
#define NES_SPRITES_H

#include <stdint.h>

#include "portable.h"

// For sprite_flags, together with a palette number 0-3.
#define SPRITE_BEHIND 0x20u
#define SPRITE_FLIP_X 0x40u
#define SPRITE_FLIP_Y 0x80u

// Where the next sprite's top left pixel goes, and how it looks. The calls leave these unchanged.
extern uint8_t sprite_x;
IN_ZERO_PAGE("sprite_x")
extern uint8_t sprite_y;
IN_ZERO_PAGE("sprite_y")
extern uint8_t sprite_flags;
IN_ZERO_PAGE("sprite_flags")

// For a screen that fills OAM in its own order. `y` is one less than the first line shown.
#define OAM_SPRITES 64
typedef struct {
    uint8_t y, tile, flags, x;
} Sprite;
extern Sprite oam[OAM_SPRITES];

// Hides every sprite. Call it before drawing a frame's sprites; without it they stay.
void sprites_begin(void);

// One of 53 sprites that take turns. Any more are left out.
void sprite_put(uint8_t tile);

// One of 11 that never flicker and cover the others, the first put on top. Any more take turns.
void sprite_put_front(uint8_t tile);

// 16x16 pixels from a sheet 16 tiles wide, named by the top left tile, which is even.
// Flips turn the whole block.
void sprite_put_block(uint8_t tile);
void sprite_put_block_front(uint8_t tile);

#endif
