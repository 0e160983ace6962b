#include "screens/frontier/pages/canvas.h"

#include <string.h>

#include "nes/palette.h"
#include "nes/vram.h"
#include "rules/frontier/planes.h"
#include "screens/command/pages/page.h"
#include "screens/command/pages/pavilion.h"

#define TILE_ROWS 8
#define SHARED_TILES (ALL_QUARTERS + 1)
#define NOT_QUARTERS 0xFF
#define NOWHERE 0 // an address

#define PALETTE 2
#define ATTRIBUTE (PALETTE * 0x55)
#define ATTRIBUTE_COLUMNS 8

#define LAND (tile + TILE_ROWS)

// Covered, opened, and flags. Buildings and the lattice on covered land are the page's indigo.
static const uint8_t COLOURS[] = {0x0A, 0x29, 0x16};
static const uint8_t LATTICE[TILE_ROWS] = {0x55, 0xFF, 0x7F, 0xFF, 0x7F, 0xFF, 0x7F, 0xFF};
static const uint8_t HALVES[4] = {0x00, 0xF0, 0x0F, 0xFF};

uint8_t canvas_x, canvas_y, canvas_is_spoiled;

// The tile in hand: where it is shown, its number, and whether it has more than land on it.
static uint8_t tile[VRAM_TILE_BYTES];
static uint16_t shown_at;
static uint8_t number, is_marked;
static uint8_t next_free, row, bits;

static uint16_t address_of_place(void) {
    return VRAM_NAMETABLE_0 + ((uint16_t)(uint8_t)(canvas_y & 0xF8) << 2) + (canvas_x >> 3);
}

static void show(uint16_t address, uint8_t which) {
    row = vram_packet(address, 1);
    vram_queue[row] = which;
}

static void cover_the_rest(void) {
    for (row = 0; row != TILE_ROWS; ++row) {
        bits = ~LAND[row];
        bits &= LATTICE[row];
        tile[row] = bits;
    }
}

static void write_tile(void) {
    vram_write(VRAM_BACKGROUND_TILES + number * VRAM_TILE_BYTES, tile, sizeof tile);
}

static uint8_t quarters_from(uint8_t top) {
    row = top;
    bits = LAND[row];
    if (bits == (LAND + 1)[row] && bits == (LAND + 2)[row] && bits == (LAND + 3)[row]) {
        for (row = 0; row != sizeof HALVES; ++row) {
            if (HALVES[row] == bits) {
                return row;
            }
        }
    }
    return NOT_QUARTERS;
}

static void put_down(void) {
    static uint8_t quarters;
    if (shown_at == NOWHERE) {
        return;
    }
    if (number < (uint8_t)(page_next_tile + SHARED_TILES)) {
        quarters = quarters_from(TILE_ROWS / 2) << 2;
        quarters |= quarters_from(0);
        if (quarters <= ALL_QUARTERS && !is_marked) {
            show(shown_at, page_next_tile + quarters);
            return;
        }
        if (!next_free) {
            canvas_is_spoiled = 1;
            return;
        }
        number = next_free++;
        show(shown_at, number);
    }
    if (!is_marked) {
        cover_the_rest();
    }
    write_tile();
}

uint8_t *canvas_land(void) {
    static uint8_t shown_x, shown_y;
    row = canvas_x & 0xF8;
    bits = canvas_y & 0xF8;
    if (shown_at == NOWHERE || row != shown_x || bits != shown_y) {
        shown_x = row;
        shown_y = bits;
        put_down();
        shown_at = address_of_place();
        is_marked = 0;
        vram_read(shown_at, &number, 1);
        vram_read(VRAM_BACKGROUND_TILES + number * VRAM_TILE_BYTES, tile, sizeof tile);
    }
    return LAND;
}

void canvas_open_quarters(uint8_t quarters) {
    show(address_of_place(), page_next_tile + quarters);
}

void canvas_plot(uint8_t ink) {
    canvas_land();
    is_marked = 1;
    row = canvas_y & (TILE_ROWS - 1);
    bits = plane_bits[~canvas_x & 7];
    ink &= bits;
    bits = ~bits;
    tile[row] = (tile[row] & bits) | ink;
    LAND[row] = (LAND[row] & bits) | ink;
}

static void tint(void) {
    memcpy(palette + 4 * PALETTE + 1, COLOURS, sizeof COLOURS);
    memset(tile, ATTRIBUTE, ATTRIBUTE_COLUMNS);
    for (number = CANVAS_ROW; number < CANVAS_ROW + CANVAS_ROWS; number += 4) {
        if (number + 2 == CANVAS_ROW + CANVAS_ROWS) {
            for (row = 0; row != ATTRIBUTE_COLUMNS; ++row) {
                tile[row] &= 0x0F;
            }
        }
        tile[0] |= PAVILION_LEFT;
        tile[ATTRIBUTE_COLUMNS - 1] |= PAVILION_RIGHT;
        vram_write(VRAM_NAMETABLE_0 + VRAM_ATTRIBUTES + number / 4 * ATTRIBUTE_COLUMNS, tile,
                   ATTRIBUTE_COLUMNS);
    }
}

// Ochre, with black next to the canvas.
static void rule(uint8_t on_row, uint8_t ochre_line, uint8_t black_line) {
    memset(tile, 0, sizeof tile);
    LAND[ochre_line] = LAND[black_line] = tile[black_line] = UINT8_MAX;
    number = page_next_tile++;
    write_tile();
    vram_fill(VRAM_AT(VRAM_NAMETABLE_0, CANVAS_COLUMN, on_row), number, CANVAS_COLUMNS);
}

void canvas_frame(void) {
    rule(CANVAS_ROW - 1, TILE_ROWS - 2, TILE_ROWS - 1);
    rule(CANVAS_ROW + CANVAS_ROWS, 1, 0);
    tint();
}

void canvas_open(void) {
    uint8_t quarters;
    number = page_next_tile;
    for (quarters = 0; quarters != SHARED_TILES; ++quarters, ++number) {
        memset(LAND, HALVES[quarters & 3], TILE_ROWS / 2);
        memset(LAND + TILE_ROWS / 2, HALVES[quarters >> 2], TILE_ROWS / 2);
        cover_the_rest();
        write_tile();
    }
    next_free = number;
    for (row = CANVAS_ROW; row != CANVAS_ROW + CANVAS_ROWS; ++row) {
        vram_fill(VRAM_AT(VRAM_NAMETABLE_0, CANVAS_COLUMN, row), page_next_tile, CANVAS_COLUMNS);
    }
    shown_at = NOWHERE;
    canvas_is_spoiled = 0;
}

uint8_t canvas_tiles_left(void) {
    return (uint8_t)(0 - next_free); // without the cast, cc65 returns it negative
}

void canvas_flush(void) {
    put_down();
    shown_at = NOWHERE;
}
