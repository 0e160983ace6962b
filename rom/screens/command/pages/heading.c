#include "screens/command/pages/heading.h"

#include "nes/asset.h"
#include "nes/sprites.h"
#include "nes/vram.h"
#include "screens/command/pages/page.h"
#include "screens/command/sheet.h"

// In chr/sprites/command_frieze.png.
#define TILE_CURTAIN 0 // two across, and then the two below them
#define TILE_POST 4
#define TILE_BOARD 5
#define TILE_ROD 6
#define TILE_KNOB 7
#define FRIEZE_TILES 8

#define FRIEZE_ROW 2
#define ROD_ROW 4
#define CURTAIN_COLUMN 2
#define CURTAIN_END 30
#define BOARD_COLUMN 10
#define BOARD_COLUMNS 12
#define ATTRIBUTE_COLUMNS 8
#define IN_PAVILION_COLOURS 0xFF

#define FIRST_WORD_TILE 0x20
#define WORD_TILES 8 // across, and two down
#define WORD_LEFT (128 - WORD_TILES * 8 / 2)
#define WORD_TOP 17

extern const Asset page_frieze, page_headings;

static uint8_t first_tile, word_tile;

static void draw_bar(uint16_t address, uint8_t ends, uint8_t middle) {
    vram_fill(address, first_tile + ends, BOARD_COLUMNS);
    vram_fill(address + 1, first_tile + middle, BOARD_COLUMNS - 2);
}

void heading_draw_rod(uint16_t address) {
    draw_bar(address, TILE_KNOB, TILE_ROD);
}

void heading_draw(uint8_t heading) {
    static uint8_t row, column;
    asset_unpack(VRAM_SPRITE_TILES + FIRST_WORD_TILE * VRAM_TILE_BYTES, &page_headings);
    word_tile = FIRST_WORD_TILE + heading * (2 * WORD_TILES);
    first_tile = page_next_tile;
    page_next_tile += FRIEZE_TILES;
    asset_unpack(VRAM_BACKGROUND_TILES + first_tile * VRAM_TILE_BYTES, &page_frieze);
    for (row = FRIEZE_ROW; row != ROD_ROW; ++row) {
        for (column = CURTAIN_COLUMN; column != CURTAIN_END; column += 2) {
            text_place(VRAM_AT(VRAM_NAMETABLE_0, column, row),
                       first_tile + TILE_CURTAIN + (row - FRIEZE_ROW) * 2, 2);
        }
        draw_bar(VRAM_AT(VRAM_NAMETABLE_0, BOARD_COLUMN, row), TILE_POST, TILE_BOARD);
    }
    heading_draw_rod(VRAM_AT(VRAM_NAMETABLE_0, BOARD_COLUMN, ROD_ROW));
    vram_fill(VRAM_NAMETABLE_0 + VRAM_ATTRIBUTES, IN_PAVILION_COLOURS, ATTRIBUTE_COLUMNS);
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
