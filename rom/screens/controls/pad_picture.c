#include "screens/controls/pad_picture.h"

#include "nes/asset.h"
#include "nes/palette.h"
#include "nes/sprites.h"
#include "nes/vram.h"
#include "portable.h"

FAVOUR_SIZE

#define FIRST_TILE 0xC0
#define TILES 32
#define LEFT 96
#define RIGHT 160
#define INK 1
#define INK_COLOURS 4

extern const Asset pad_tiles, pad_colours;

void pad_picture_put(uint8_t top) {
    uint8_t tile;

    asset_unpack(VRAM_SPRITE_TILES + FIRST_TILE * VRAM_TILE_BYTES, &pad_tiles);
    asset_copy(palette + PALETTE_SPRITES + INK * INK_COLOURS + 1, &pad_colours, 1, INK_COLOURS - 1);
    sprite_flags = INK;
    sprite_x = LEFT;
    sprite_y = top;
    for (tile = FIRST_TILE; tile != FIRST_TILE + TILES; ++tile) {
        sprite_put(tile);
        sprite_x += 8;
        if (sprite_x == RIGHT) {
            sprite_x = LEFT;
            sprite_y += 8;
        }
    }
}
