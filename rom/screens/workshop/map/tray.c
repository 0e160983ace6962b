#include "screens/workshop/map/tray.h"

#include <string.h>

#include "nes/sprites.h"
#include "nes/vram.h"
#include "rules/workshop/map/draft.h"
#include "screens/command/view_looks.h"
#include "screens/workshop/bench.h"
#include "screens/workshop/map/match_parts.h"
#include "screens/workshop/map/scene.h"
#include "screens/workshop/map/stock.h"

// Two rows of cells, in the lower of which every item stands, and a row of tiles under them.
#define ITEM_ROWS 2
#define TRAY_ROWS (ITEM_ROWS + 1)
#define TRAY_PACES (ITEM_ROWS * PACES_PER_CELL + PACES_PER_CELL / 2)
#define TILE_COLUMNS (2 * VIEW_COLUMNS)
#define LEFT_QUARTERS 0x33 // of an attribute byte
#define LONGEST_RUN 8      // of scene_redraw

#define BLACK_LOOK (UNSEEN_LOOK + 8)
#define RICH_VEIN_TILE (FIRST_VEIN_TILE + CREST_TILES)
#define SECOND_SIDE_TILES 8
#define SPRITE_PIXELS 8

// From a view's first painted pace to the first whose sprite is clear of the tray.
#define SPRITE_CLEARANCE (TRAY_PACES + HALF_SPRITE + 1)

extern const uint8_t tray_sheet[];

static uint8_t terrains[TERRAIN_KINDS], buildings[DRAFT_BUILDING_KINDS], door; // their looks

static uint8_t is_covering, rows_drawn;
static uint8_t left, top; // the map's cell under its corner
static uint8_t items[DRAFT_BUILDING_KINDS], sizes[DRAFT_BUILDING_KINDS],
    columns[DRAFT_BUILDING_KINDS];

// One row of cells. The palettes begin at an even cell of the map, as an attribute byte does.
static uint8_t tiles[2][TILE_COLUMNS], palettes[VIEW_COLUMNS + 2];
static uint8_t number, item, size, column;

void map_tray_open(void) {
    copy_from_views(terrains, terrain_looks, sizeof terrains);
    copy_from_views(buildings, building_looks, sizeof buildings);
    copy_from_views(&door, door_looks, sizeof door);
    is_covering = rows_drawn = 0;
}

static uint8_t is_wanted(void) {
    return bench.is_tray_open && !bench_is_at_settings();
}

static void keep_sprites_off(int8_t paces) {
    paint_insets[0] += paces;
    paint_heights[0] -= paces;
    paint_origins[0] += paces * PIXELS_PER_PACE;
}

static void uncover(void) {
    for (scene_y = top; scene_y != (uint8_t)(top + TRAY_ROWS); ++scene_y) {
        for (scene_x = left; scene_x != (uint8_t)(left + VIEW_COLUMNS); scene_x += LONGEST_RUN) {
            scene_redraw(LONGEST_RUN);
        }
    }
    keep_sprites_off(-SPRITE_CLEARANCE);
    is_covering = 0;
}

static void take_item(void) {
    item = items[number];
    size = sizes[number];
}

// Centred, with a cell after each small one if there is room.
static void arrange(void) {
    static uint8_t count, gap, inset;
    count = bench.things[bench.tab];
    gap = count <= VIEW_COLUMNS / 2;
    for (column = number = 0; number < count; ++number) {
        item = stock_item(number);
        size = thing_size(item);
        items[number] = item;
        sizes[number] = size;
        columns[number] = column;
        column += size > 1 ? size : size + gap;
    }
    inset = (uint8_t)(VIEW_COLUMNS + gap - column) / 2;
    for (number = 0; number < count; ++number) {
        columns[number] += inset;
    }
}

void map_tray_renew(void) {
    rows_drawn = 0;
    if (is_wanted()) {
        arrange();
    } else if (is_covering) {
        uncover();
    }
}

static void put_look(uint16_t look) {
    static const uint8_t *art;
    static uint8_t at, end, tile;
    art = tray_sheet + look;
    at = 2 * column;
    for (end = at + 2 * size; at != end; ++at, ++art) {
        tile = *art;
        tiles[0][at] = tile;
        tile = art[SHEET_WIDTH];
        tiles[1][at] = tile;
    }
}

static void put_mine(void) {
    static uint8_t tile;
    if (rows_drawn) {
        put_look(BUILDING_PAGE + (uint8_t)(door + 2 * SHEET_WIDTH));
        return;
    }
    for (tile = 0; tile < CREST_TILES; ++tile) {
        tiles[tile / 4][2 * column + tile % 4] = RICH_VEIN_TILE + tile;
    }
}

// A unit stands on grass. Returns the palette.
static uint8_t put_item(void) {
    static uint8_t look;
    if (!(item & PLACE_BUILDING)) {
        item = DRAFT_TERRAIN(item);
        put_look(terrains[item]);
        return terrain_palettes[item];
    }
    if (item == THING_MINE) {
        put_mine();
        return VERMILION_PALETTE;
    }
    look = buildings[item == THING_START ? BUILDING_KEEP : item & THING_KIND_MASK];
    if (rows_drawn && size > 1) {
        look += 2 * SHEET_WIDTH;
    }
    put_look(BUILDING_PAGE + look);
    return item & PLACE_SECOND_SIDE ? VERMILION_PALETTE : INDIGO_PALETTE;
}

static void compose_row(void) {
    static const uint8_t IN_EVERY_QUARTER[] = {0x00, 0x55, 0xAA, 0xFF};
    static uint8_t colours, end;
    end = rows_drawn < ITEM_ROWS ? bench.things[bench.tab] : 0;
    memset(tiles, tray_sheet[BLACK_LOOK], sizeof tiles);
    for (number = 0; number != end; ++number) {
        take_item();
        if (rows_drawn || size > 1) {
            column = columns[number];
            colours = IN_EVERY_QUARTER[put_item()];
            column += left & 1;
            palettes[column] = colours;
            column += size - 1;
            palettes[column] = colours;
        }
    }
}

// A row of the ring is `width` bytes in each nametable. Sends `count` of them from `first`.
static uint8_t width, first, count;

static void send_across(uint16_t address, const uint8_t *bytes) {
    if (first < width) {
        size = width - first;
        vram_write(address + first, bytes, size);
        bytes += size;
        count -= size;
    }
    if (count) {
        vram_write(address + (VRAM_NAMETABLE_1 - VRAM_NAMETABLE_0), bytes, count);
    }
}

static void send_tiles(uint8_t ring_row, const uint8_t *row) {
    width = count = TILE_COLUMNS;
    first = 2 * left;
    send_across(VRAM_AT(VRAM_NAMETABLE_0, 0, ring_row), row);
}

// The ring's copy is kept true, so that the view later sends what differs. The cells just out of
// view that share a byte are spoiled, and are drawn again with their neighbours.
static void send_palettes(uint8_t ring_row) {
    static uint8_t *attributes, quarters, wanted, held;
    width = VIEW_COLUMNS / 2;
    first = left / 2;
    count = width + (left & 1);
    attributes = rings.attributes + ring_row / 4 * (MAP_SIZE / 2) + first;
    quarters = ring_row & 2 ? 0xF0 : 0x0F;
    for (number = column = 0; number != count; ++number, column += 2) {
        wanted = palettes[column] & LEFT_QUARTERS;
        held = (palettes + 1)[column] & (uint8_t)~LEFT_QUARTERS;
        wanted |= held;
        held = attributes[number];
        wanted ^= held;
        wanted &= quarters;
        wanted ^= held;
        attributes[number] = wanted;
    }
    send_across(VRAM_NAMETABLE_0 + VRAM_ATTRIBUTES + ring_row / 4 * (VIEW_COLUMNS / 2), attributes);
}

static void draw_row(void) {
    static uint8_t ring_row;
    if (!is_covering) {
        is_covering = 1;
        left = view_x[0] / CELL_PIXELS;
        top = view_y[0] / CELL_PIXELS;
        keep_sprites_off(SPRITE_CLEARANCE);
    }
    ring_row = (uint8_t)(2 * (top + rows_drawn)) % RING_ROWS;
    compose_row();
    send_tiles(ring_row, tiles[0]);
    if (rows_drawn < ITEM_ROWS) {
        send_tiles(ring_row + 1, tiles[1]);
        send_palettes(ring_row);
    }
    ++rows_drawn;
}

#define ITEM_FOOT (MARGIN_LINES + BAR_LINES + ITEM_ROWS * CELL_PIXELS - 1) // as OAM counts lines

static void paint_units(void) {
    sprite_y = ITEM_FOOT - (CELL_PIXELS + SPRITE_PIXELS) / 2;
    sprite_flags = item & PLACE_SECOND_SIDE ? PAINT_RED : PAINT_BLUE;
    item = sprite_flags * SECOND_SIDE_TILES + UNIT_NONE;
    for (number = 0; number < bench.things[bench.tab]; ++number) {
        sprite_x = columns[number] * CELL_PIXELS + (CELL_PIXELS - SPRITE_PIXELS) / 2;
        paint_on_screen(++item);
    }
}

static void paint_corner_pair(void) {
    paint_on_screen(TILE_SITE_CORNER);
    sprite_x ^= column;
    sprite_flags ^= SPRITE_FLIP_X;
    paint_on_screen(TILE_SITE_CORNER);
}

// A unit's frame stands clear of the lines of the units, which are nearly as many as can show.
static void paint_choice(void) {
    static uint8_t is_unit, margin, reach;
    number = bench.thing;
    take_item();
    is_unit = (item & (IS_THING | PLACE_BUILDING)) == IS_THING;
    margin = is_unit ? SPRITE_PIXELS / 2 : 0;
    reach = size * CELL_PIXELS + 2 * margin - SPRITE_PIXELS;
    sprite_x = columns[number] * CELL_PIXELS - margin;
    sprite_y = ITEM_FOOT + margin - SPRITE_PIXELS - reach;
    column = sprite_x ^ (uint8_t)(sprite_x + reach);
    sprite_flags = PAINT_SELECTED;
    paint_corner_pair();
    sprite_y += reach;
    sprite_flags |= SPRITE_FLIP_Y;
    paint_corner_pair();
    if (is_unit) {
        paint_units();
    }
}

uint8_t map_tray_draw(void) {
    if (!is_wanted() || rows_drawn == TRAY_ROWS || !scene_is_at_rest()) {
        return 0;
    }
    draw_row();
    return 1;
}

void map_tray_paint(void) {
    if (is_wanted() && rows_drawn == TRAY_ROWS) {
        paint_choice();
    }
}
