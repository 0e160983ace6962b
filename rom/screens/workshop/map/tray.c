#include "screens/workshop/map/tray.h"

#include <string.h>

#include "nes/sprites.h"
#include "rules/workshop/map/draft.h"
#include "screens/command/view_looks.h"
#include "screens/workshop/bench.h"
#include "screens/workshop/map/match_parts.h"
#include "screens/workshop/map/scene.h"
#include "screens/workshop/map/stock.h"
#include "screens/workshop/map/tray_band.h"

#define BLACK_LOOK (UNSEEN_LOOK + 8)
#define RICH_VEIN_TILE (FIRST_VEIN_TILE + CREST_TILES)
#define SECOND_SIDE_TILES 8
#define SPRITE_PIXELS 8

extern const uint8_t tray_sheet[];

static uint8_t terrains[TERRAIN_KINDS], buildings[DRAFT_BUILDING_KINDS], door; // their looks

// A frame each.
enum {
    STEP_COMPOSE,
    STEP_SEND,
    STEP_SHOW,
    STEP_DONE
};
static uint8_t step;
static uint8_t items[DRAFT_BUILDING_KINDS], sizes[DRAFT_BUILDING_KINDS],
    columns[DRAFT_BUILDING_KINDS];

static uint8_t row, number, item, size, column; // every item stands in the lower row

void map_tray_open(void) {
    copy_from_views(terrains, terrain_looks, sizeof terrains);
    copy_from_views(buildings, building_looks, sizeof buildings);
    copy_from_views(&door, door_looks, sizeof door);
    step = STEP_COMPOSE;
    tray_band_is_shown = 0;
}

static uint8_t is_wanted(void) {
    return bench.is_tray_open && !bench_is_at_settings();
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
    step = STEP_COMPOSE;
    if (is_wanted()) {
        arrange();
    }
}

static void put_look(uint16_t look) {
    static const uint8_t *art;
    static uint8_t at, end, tile;
    art = tray_sheet + look;
    at = 2 * column;
    if (row) {
        at += 2 * TRAY_TILE_COLUMNS;
    }
    for (end = at + 2 * size; at != end; ++at, ++art) {
        tile = *art;
        tray_band_tiles[at] = tile;
        tile = art[SHEET_WIDTH];
        (tray_band_tiles + TRAY_TILE_COLUMNS)[at] = tile;
    }
}

static void put_mine(void) {
    static uint8_t tile;
    if (row) {
        put_look(BUILDING_PAGE + (uint8_t)(door + 2 * SHEET_WIDTH));
        return;
    }
    for (tile = 0; tile < CREST_TILES; ++tile) {
        tray_band_tiles[tile / 4 * TRAY_TILE_COLUMNS + 2 * column + tile % 4] =
            RICH_VEIN_TILE + tile;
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
    if (row && size > 1) {
        look += 2 * SHEET_WIDTH;
    }
    put_look(BUILDING_PAGE + look);
    return item & PLACE_SECOND_SIDE ? VERMILION_PALETTE : INDIGO_PALETTE;
}

static void compose(void) {
    static uint8_t palette_number, at;
    memset(tray_band_tiles, tray_sheet[BLACK_LOOK], sizeof tray_band_tiles);
    for (number = 0; number != bench.things[bench.tab]; ++number) {
        column = columns[number];
        for (row = sizes[number] == 1; row != TRAY_ROWS; ++row) {
            take_item();
            palette_number = put_item();
            at = row * VIEW_COLUMNS + column;
            tray_band_palettes[at] = palette_number;
            at += size - 1;
            tray_band_palettes[at] = palette_number;
        }
    }
}

#define ITEM_FOOT (MARGIN_LINES + BAR_LINES + TRAY_ROWS * CELL_PIXELS - 1) // as OAM counts lines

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
    if (!is_wanted() || !scene_is_at_rest()) {
        step = STEP_COMPOSE;
        if (!tray_band_is_shown) {
            return TRAY_IDLE;
        }
        tray_band_hide();
        return TRAY_HIDDEN;
    }
    switch (step) {
    case STEP_COMPOSE:
        compose();
        step = STEP_SEND;
        return TRAY_COMPOSED;
    case STEP_SEND:
        tray_band_send();
        step = tray_band_is_shown ? STEP_DONE : STEP_SHOW;
        return TRAY_SENT;
    case STEP_SHOW:
        tray_band_show(tray_sheet[BLACK_LOOK]);
        step = STEP_DONE;
        return TRAY_SENT;
    }
    return TRAY_IDLE;
}

void map_tray_paint(void) {
    if (step == STEP_DONE) {
        paint_choice();
    }
}
