#include "screens/command/pages/chart.h"

#include "nes/asset.h"
#include "nes/sprites.h"
#include "nes/vram.h"
#include "screens/command/pages/page.h"
#include "screens/command/pages/pavilion.h"
#include "screens/command/paint.h"
#include "screens/command/player.h"
#include "screens/command/sight.h"

// A tile holds 2x2 cells, each of one of three colours, as the digits of its number.
typedef enum {
    GROUND,
    THICKET,
    WATER,
    COLOURS
} Colour;

#define COMBINATIONS (COLOURS * COLOURS * COLOURS * COLOURS)
#define UNSEEN COMBINATIONS
#define MOUNT (UNSEEN + 1)
#define PLANE_BYTES 8
#define TILE_PACES (2 * PACES_PER_CELL)
#define ATTRIBUTE_ROW_BYTES 8

static const uint8_t TERRAIN_COLOURS[TERRAIN_KINDS] = {GROUND,  THICKET, WATER,  THICKET,
                                                       THICKET, THICKET, THICKET};

extern const Asset page_mount;

uint8_t chart_left, chart_top;
static uint8_t first_tile;

// The rows of each plane, for every pair of cells side by side.
#define PAIRS (COLOURS * COLOURS)
static const uint8_t LOW_ROWS[PAIRS] = {0xFF, 0xF0, 0xFF, 0x0F, 0x00, 0x0F, 0xFF, 0xF0, 0xFF};
static const uint8_t HIGH_ROWS[PAIRS] = {0x00, 0x0F, 0x0F, 0xF0, 0xFF, 0xFF, 0xF0, 0xFF, 0xFF};

static uint8_t queued;

static void queue_half(uint8_t pixels) {
    static uint8_t left, row;
    row = pixels;
    for (left = PLANE_BYTES / 2; left; --left, ++queued) {
        vram_queue[queued] = row;
    }
}

// The chart's edges lie halfway through attribute bytes.
static void colour_area(void) {
    static const uint8_t ACROSS[] = {0x44, 0x55, 0x55, 0x55, 0x11};
    static const uint8_t DOWN[] = {0xF0, 0xFF, 0xFF, 0xFF, 0x0F};
    static uint8_t row, column;
    for (row = 0; row < sizeof DOWN; ++row) {
        for (column = 0; column < sizeof ACROSS; ++column) {
            vram_fill(VRAM_NAMETABLE_0 + VRAM_ATTRIBUTES +
                          (CHART_ROW / 4 + row) * ATTRIBUTE_ROW_BYTES + CHART_COLUMN / 4 + column,
                      (ACROSS[column] & DOWN[row]) | (column ? 0 : PAVILION_LEFT), 1);
        }
    }
}

void chart_open(void) {
    static uint8_t upper, lower;
    static uint16_t address;
    first_tile = page_next_tile;
    page_next_tile += MOUNT + 1;
    address = VRAM_BACKGROUND_TILES + first_tile * VRAM_TILE_BYTES;
    for (upper = 0; upper < PAIRS; ++upper) {
        for (lower = 0; lower < PAIRS; ++lower, address += VRAM_TILE_BYTES) {
            queued = vram_packet(address, VRAM_TILE_BYTES);
            queue_half(LOW_ROWS[upper]);
            queue_half(LOW_ROWS[lower]);
            queue_half(HIGH_ROWS[upper]);
            queue_half(HIGH_ROWS[lower]);
        }
    }
    vram_fill(address + PLANE_BYTES + 3, 0x10, 1); // the unseen has a dot of water
    vram_fill(address + 3, 0x10, 1);
    queued = vram_packet(address + VRAM_TILE_BYTES, VRAM_TILE_BYTES);
    asset_copy(vram_queue + queued, &page_mount, 0, VRAM_TILE_BYTES);
    colour_area();
}

static const uint8_t *cells;
static uint8_t tile, fogged;

// Under fog, it shows no more than the views do.
static void add_cell(uint8_t offset) {
    static uint8_t cell, terrain;
    cell = cells[offset];
    terrain = cell & CELL_IS_BUILDING ? TERRAIN_GRASS : cell & CELL_TERRAIN_MASK;
    if (fogged && !(cell & (CELL_IS_BUILDING |
                            (player.side ? CELL_NOTICED_BY_SECOND : CELL_NOTICED_BY_FIRST)))) {
        if (terrain >= TERRAIN_WALL) {
            terrain = TERRAIN_GRASS;
        } else if (cell & CELL_NOTICED && terrain == TERRAIN_GRASS) {
            terrain = TERRAIN_BAMBOO;
        }
    }
    tile += tile * 2;
    tile += TERRAIN_COLOURS[terrain];
}

static uint8_t all_four_seen(void) {
    static uint8_t corner;
    for (corner = 0; corner < 4; ++corner) {
        if (!has_been_seen()) {
            return 0;
        }
        paint_x ^= PACES_PER_CELL;
        if (corner & 1) {
            paint_y ^= PACES_PER_CELL;
        }
    }
    return 1;
}

// In tiles, before a map of so many cells.
static uint8_t margin_for(uint8_t cell_count) {
    return (uint8_t)(MAP_SIZE - cell_count) / 4;
}

// Columns and rows in the margin wrap round, and so lie past the map's end too.
void chart_draw_row(uint8_t row, uint8_t is_fogged) {
    static uint8_t column, at, end, columns, rows;
    fogged = is_fogged;
    chart_left = (CHART_COLUMN + margin_for(command.level.width)) * 8;
    chart_top = (CHART_ROW + margin_for(command.level.height)) * 8;
    columns = (uint8_t)(command.level.width + 1) / 2;
    rows = (uint8_t)(command.level.height + 1) / 2;
    at = vram_packet(VRAM_AT(VRAM_NAMETABLE_0, CHART_COLUMN, CHART_ROW + row), CHART_ROWS);
    row -= margin_for(command.level.height);
    column = -margin_for(command.level.width);
    cells = command.level.cells + row * (2 * MAP_SIZE) - 2 * margin_for(command.level.width);
    for (end = at + CHART_ROWS; at != end; ++column, ++at, cells += 2) {
        paint_x = column * TILE_PACES;
        paint_y = row * TILE_PACES;
        tile = 0;
        if (column >= columns || row >= rows) {
            tile = MOUNT;
        } else if (fogged && !all_four_seen()) {
            tile = UNSEEN;
        } else {
            add_cell(0);
            add_cell(1);
            add_cell(MAP_SIZE);
            add_cell(MAP_SIZE + 1);
        }
        tile += first_tile;
        vram_queue[at] = tile;
    }
}

void chart_locate(void) {
    sprite_x = chart_left + paint_x / TILE_PACES * 8;
    sprite_y = chart_top + paint_y / TILE_PACES * 8;
}
