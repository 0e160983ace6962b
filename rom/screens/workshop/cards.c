#include "screens/workshop/cards.h"

#include <string.h>

#include "nes/sprites.h"
#include "nes/vram.h"
#include "rules/command/command.h"
#include "screens/siege/sprite_sheet.h"

#define PLANE 8 // bytes
#define ROOM_CELL_PIXELS 4
#define MAP_CELL_PIXELS 2
#define MAP_TILE_CELLS (8 / MAP_CELL_PIXELS)
#define MOST_QUARTETS 192
#define MOST_PINS 40

// The top left 4x4 pixels of each tile of chr/frames/workshop_swatches.png.
enum {
    SWATCH_AIR,
    SWATCH_SOFT,
    SWATCH_ROCK,
    SWATCH_MASONRY,
    SWATCH_WATER,
    SWATCH_LADDER,
    SWATCH_SPIKES,
    SWATCH_THING
};
static const uint8_t cell_swatches[] = {SWATCH_AIR,     SWATCH_ROCK,   SWATCH_SOFT,   SWATCH_SOFT,
                                        SWATCH_MASONRY, SWATCH_LADDER, SWATCH_SPIKES, SWATCH_WATER,
                                        SWATCH_AIR,     SWATCH_THING,  SWATCH_THING,  SWATCH_SOFT,
                                        SWATCH_SOFT,    SWATCH_THING};
static const uint8_t terrain_colours[TERRAIN_KINDS] = {1, 0, 3, 2, 0, 0, 0};

const uint8_t card_columns[SLOTS] = {2, 12, 2, 12, 22};
const uint8_t card_rows[SLOTS] = {6, 6, 16, 16, 6};

extern const uint8_t workshop_swatches[];

static uint8_t next_tile; // 0 once they are all taken
static uint8_t pixels[VRAM_TILE_BYTES];
static uint8_t row, column, n;

// The rooms share a tile for each quartet of swatches: a byte for its upper pair, one for its
// lower.
static uint8_t uppers[MOST_QUARTETS], lowers[MOST_QUARTETS];
static uint8_t quartets, first_quartet_tile;
static uint8_t upper, lower;

static uint8_t pin_x[MOST_PINS], pin_y[MOST_PINS], pin_tile[MOST_PINS], pin_ink[MOST_PINS];
static uint8_t pins;
static uint8_t left, top; // of the picture being drawn, in pixels

void cards_begin(uint8_t first_tile) {
    next_tile = first_tile;
    quartets = pins = 0;
}

static uint8_t take_tile(void) {
    vram_write(VRAM_BACKGROUND_TILES + next_tile * VRAM_TILE_BYTES, pixels, sizeof pixels);
    return next_tile++;
}

static void show_tile(uint8_t tile) {
    vram_queue[vram_packet(VRAM_AT(VRAM_NAMETABLE_0, left / 8 + column, top / 8 + row), 1)] = tile;
}

static void add_pin(uint8_t x, uint8_t y, uint8_t tile, uint8_t ink) {
    if (pins != MOST_PINS) {
        pin_x[pins] = left + x;
        pin_y[pins] = top + y;
        pin_tile[pins] = tile;
        pin_ink[pins] = ink;
        ++pins;
    }
}

static void draw_map_tile(void) {
    static const uint8_t *cells;
    static uint8_t line, colour, low, high;

    cells = command.level.cells + row * (MAP_TILE_CELLS * MAP_SIZE) + column * MAP_TILE_CELLS;
    for (line = 0; line != PLANE; line += MAP_CELL_PIXELS, cells += MAP_SIZE) {
        for (n = 0; n != MAP_TILE_CELLS; ++n) {
            colour = cells[n];
            colour = terrain_colours[colour];
            low <<= MAP_CELL_PIXELS;
            high <<= MAP_CELL_PIXELS;
            if (colour & 1) {
                low |= 3;
            }
            if (colour & 2) {
                high |= 3;
            }
        }
        pixels[line] = (pixels + 1)[line] = low;
        (pixels + PLANE)[line] = (pixels + PLANE + 1)[line] = high;
    }
    show_tile(take_tile());
}

static void pin_on_map(uint8_t x, uint8_t y, uint8_t tile, uint8_t ink) {
    add_pin(x * MAP_CELL_PIXELS, y * MAP_CELL_PIXELS, tile, ink);
}

static void pin_map(void) {
    static const Placement *placement;

    for (n = 0; n != command.level.start_count; ++n) {
        pin_on_map(command.level.start_x[n], command.level.start_y[n], SPRITE_KEEP, INK_RED);
    }
    placement = command.level.placements;
    for (n = command.level.placement_count; n != 0; --n, ++placement) {
        switch (placement->what & (uint8_t)~PLACE_SECOND_SIDE) {
        case PLACE_BUILDING + BUILDING_KEEP:
            pin_on_map(placement->x, placement->y, SPRITE_KEEP, INK_RED);
            break;
        case PLACE_BUILDING + BUILDING_MINE:
            pin_on_map(placement->x, placement->y, SPRITE_MINE, INK_GOLD);
        }
    }
}

// A small one lies in the middle of its card.
void cards_draw_map(void) {
    const uint8_t columns = (command.level.width + MAP_TILE_CELLS - 1) / MAP_TILE_CELLS;
    const uint8_t rows = (command.level.height + MAP_TILE_CELLS - 1) / MAP_TILE_CELLS;

    left = (card_columns[MAP_SLOT] + (CARD_TILES - columns) / 2) * 8;
    top = (card_rows[MAP_SLOT] + (CARD_TILES - rows) / 2) * 8;
    for (row = 0; row != rows; ++row) {
        for (column = 0; column != columns; ++column) {
            draw_map_tile();
        }
    }
    pin_map();
}

static void draw_swatch_pair(uint8_t *to, uint8_t pair) {
    static const uint8_t *first, *second;
    static uint8_t line;

    first = workshop_swatches + (pair & 0xF0);
    second = workshop_swatches + (uint8_t)(pair << 4);
    for (line = 0; line != PLANE + ROOM_CELL_PIXELS; ++line) {
        if (line == ROOM_CELL_PIXELS) {
            line = PLANE;
        }
        to[line] = (first[line] & 0xF0) | second[line] >> 4;
    }
}

static uint8_t nibbles_set(uint8_t byte) {
    return (byte & 0xF0 ? 1 : 0) + (byte & 0x0F ? 1 : 0);
}

// When the tiles have run out, the one that differs in the fewest cells has to do.
static uint8_t nearest_quartet(void) {
    static uint8_t nearest, fewest, differences;

    fewest = 0xFF;
    for (n = 0; n != quartets && fewest > 1; ++n) {
        differences = nibbles_set(uppers[n] ^ upper) + nibbles_set(lowers[n] ^ lower);
        if (differences < fewest) {
            fewest = differences;
            nearest = n;
        }
    }
    return nearest;
}

static uint8_t quartet_tile(void) {
    for (n = 0; n != quartets; ++n) {
        if (uppers[n] == upper && lowers[n] == lower) {
            return first_quartet_tile + n;
        }
    }
    if (next_tile == 0) {
        return first_quartet_tile + nearest_quartet();
    }
    if (quartets == 0) {
        first_quartet_tile = next_tile;
    }
    uppers[quartets] = upper;
    lowers[quartets] = lower;
    ++quartets;
    draw_swatch_pair(pixels, upper);
    draw_swatch_pair(pixels + ROOM_CELL_PIXELS, lower);
    return take_tile();
}

static uint8_t swatch_pair(const uint8_t *cells) {
    return cell_swatches[cells[0]] << 4 | cell_swatches[cells[1]];
}

static void pin_in_room(uint8_t cell, uint8_t tile, uint8_t ink) {
    add_pin(SIEGE_COLUMN(cell) * ROOM_CELL_PIXELS, SIEGE_ROW(cell) * ROOM_CELL_PIXELS, tile, ink);
}

static void pin_room(const SiegeRoom *room) {
    const uint8_t *gate = memchr(room->cells, CELL_EXIT, SIEGE_CELLS);

    pin_in_room(room->start, SPRITE_FIGURE, INK_RED);
    if (gate) {
        pin_in_room(gate - room->cells, SPRITE_GATE, INK_RED);
    }
    for (n = 0; n != room->defender_count; ++n) {
        pin_in_room(room->defender_cell[n], SPRITE_FIGURE, INK_BLUE);
    }
}

void cards_draw_room(uint8_t slot, const SiegeRoom *room) {
    static const uint8_t *cells;

    left = card_columns[slot] * 8;
    top = card_rows[slot] * 8;
    cells = room->cells;
    for (row = 0; row != (SIEGE_ROWS + 1) / 2; ++row, cells += SIEGE_COLUMNS) {
        for (column = 0; column != CARD_TILES; ++column, cells += 2) {
            upper = swatch_pair(cells);
            lower = row == SIEGE_ROWS / 2 ? SWATCH_ROCK * 0x11 : swatch_pair(cells + SIEGE_COLUMNS);
            show_tile(quartet_tile());
        }
    }
    pin_room(room);
}

void cards_put_sprites(void) {
    for (n = 0; n != pins; ++n) {
        sprite_x = pin_x[n];
        sprite_y = pin_y[n];
        sprite_flags = pin_ink[n];
        sprite_put(pin_tile[n]);
    }
}
