#include "screens/command/pages/heading.h"

#include "nes/asset.h"
#include "nes/sprites.h"
#include "nes/vram.h"
#include "screens/command/pages/page.h"
#include "screens/command/sheet.h"

// chr/sprites/command_frieze.png holds a wave, and then the same above the frieze's edge.
#define WAVE_TILES 2
#define FRIEZE_FIRST_ROW 2
#define FRIEZE_LAST_ROW 4
#define FRIEZE_COLUMN 2
#define FRIEZE_COLUMNS 28

#define FIRST_WORD_TILE 0x20
#define WORD_TILES 8 // across, and two down
#define WORD_LEFT (128 - WORD_TILES * 8 / 2)
#define WORD_TOP 17

extern const Asset page_frieze, page_headings;

static uint8_t word_tile;

void heading_draw(uint8_t heading) {
    static uint8_t row, column;
    asset_unpack(VRAM_SPRITE_TILES + FIRST_WORD_TILE * VRAM_TILE_BYTES, &page_headings);
    word_tile = FIRST_WORD_TILE + heading * (2 * WORD_TILES);
    asset_unpack(VRAM_BACKGROUND_TILES + page_next_tile * VRAM_TILE_BYTES, &page_frieze);
    for (row = FRIEZE_FIRST_ROW; row <= FRIEZE_LAST_ROW; ++row) {
        if (row == FRIEZE_LAST_ROW) {
            page_next_tile += WAVE_TILES;
        }
        for (column = 0; column < FRIEZE_COLUMNS; column += WAVE_TILES) {
            text_place(VRAM_AT(VRAM_NAMETABLE_0, FRIEZE_COLUMN + column, row), page_next_tile,
                       WAVE_TILES);
        }
    }
    page_next_tile += WAVE_TILES;
}

void heading_put_sprites(void) {
    static uint8_t tile;
    sprite_flags = PAINT_RED;
    tile = word_tile;
    for (sprite_x = WORD_LEFT; sprite_x < WORD_LEFT + WORD_TILES * 8; sprite_x += 8, ++tile) {
        sprite_y = WORD_TOP;
        sprite_put(tile);
        sprite_y = WORD_TOP + 8;
        sprite_put(tile + WORD_TILES);
    }
}
