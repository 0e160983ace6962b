#include "screens/title/board.h"

#include "nes/frame.h"
#include "nes/sprites.h"
#include "nes/vram.h"
#include "portable.h"
#include "screens/title/weather.h"
#include "ui/text.h"

FAVOUR_SIZE

// The picture leaves its last tiles for the text.
#define FIRST_TEXT_TILE 188
#define TEXT_TILES (256 - FIRST_TEXT_TILE)
#define PLAIN_TILE 255
#define FIRST_COLUMN 4
#define COLUMNS 24

#define CAPTION_COLUMN 8
#define CAPTION_ROW 27
#define CAPTION_TILES 16
#define CAPTION_PLACE VRAM_AT(VRAM_NAMETABLE_0, CAPTION_COLUMN, CAPTION_ROW)
#define TILES_A_FRAME 15 // which leave room to reveal them
#define CAPTION_PALETTE 2
#define CAPTION_ATTRIBUTES                                                                         \
    (VRAM_NAMETABLE_0 + VRAM_ATTRIBUTES + CAPTION_ROW / 4 * 8 + CAPTION_COLUMN / 4)

#define POINTER_TILE 0
#define POINTER_GAP 12
#define POINTER_SWING 0x10 // the bit of the clock that swings the pick

uint8_t board_column, board_row, board_next_tile;
static TextLine caption_line, line;

static uint16_t place(void) {
    return VRAM_AT(VRAM_NAMETABLE_0, board_column, board_row);
}

void board_clear(void) {
    vram_fill(FIRST_TEXT_TILE * VRAM_TILE_BYTES, 0, TEXT_TILES * VRAM_TILE_BYTES);
    board_column = FIRST_COLUMN;
    for (board_row = BOARD_FIRST_ROW; board_row < CAPTION_ROW; ++board_row) {
        vram_fill(place(), PLAIN_TILE, COLUMNS);
    }
    // Its own colour sets the caption apart from the last line.
    text_open(&caption_line, FIRST_TEXT_TILE * VRAM_TILE_BYTES + TEXT_PLANE_1, CAPTION_TILES);
    text_send(CAPTION_TILES);
    vram_fill(CAPTION_ATTRIBUTES, CAPTION_PALETTE * 0x55, CAPTION_TILES / 4);
    board_next_tile = FIRST_TEXT_TILE + CAPTION_TILES;
}

void board_print_in(uint8_t tiles, const char *words) {
    text_place(place(), board_next_tile, tiles);
    text_open(&line, board_next_tile * VRAM_TILE_BYTES, tiles);
    board_next_tile += tiles;
    text_put(words);
    text_send(TEXT_ALL_TILES);
}

void board_print(const char *words) {
    board_print_in(text_tiles(words), words);
}

void board_draw(const char *caption) {
    text_at(&caption_line, 0);
    text_centre(caption);
    text_send(TILES_A_FRAME);
    text_reveal(CAPTION_PLACE, PLAIN_TILE);

    sprites_begin();
    sprite_x = board_column * 8 - POINTER_GAP;
    sprite_y = board_row * 8;
    sprite_flags = 0;
    sprite_put_front(frame_clock & POINTER_SWING ? POINTER_TILE + 1 : POINTER_TILE);
    weather_draw();
}
