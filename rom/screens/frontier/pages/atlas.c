#include "screens/frontier/pages/atlas.h"

#include <stddef.h>

#include "rules/frontier/land/land.h"
#include "rules/frontier/things.h"
#include "screens/frontier/pages/canvas.h"
#include "screens/frontier/pages/scale.h"
#include "screens/frontier/pages/territory.h"

#define CHUNK_PIXELS (CHUNK_SIZE << ZOOM_CELL) // at the closest
#define SITE_BITS (3 << SITE_INSET)
#define MONUMENT_PLACE ((uint8_t)(MONUMENT_X >> 1 | MONUMENT_Y >> 3))
#define MONUMENT_SPACING 8 // pixels
#define FAR_SPACING 40     // from afar, so that a row of them neither flickers nor hides a tunnel
#define REACH 4            // pixels, within which opened land draws a journey to itself

// Four cells, whose first is the lowest bit, as pixels from the left: by zoom, from 1.
static const uint8_t FOUR_CELLS[4][16] = {{0x00, 0xC0, 0x30, 0xF0, 0x0C, 0xCC, 0x3C, 0xFC, 0x03,
                                           0xC3, 0x33, 0xF3, 0x0F, 0xCF, 0x3F, 0xFF},
                                          {0x00, 0x80, 0x40, 0xC0, 0x20, 0xA0, 0x60, 0xE0, 0x10,
                                           0x90, 0x50, 0xD0, 0x30, 0xB0, 0x70, 0xF0},
                                          {0x00, 0x80, 0x80, 0x80, 0x40, 0xC0, 0xC0, 0xC0, 0x40,
                                           0xC0, 0xC0, 0xC0, 0x40, 0xC0, 0xC0, 0xC0},
                                          {0x00, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80,
                                           0x80, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80}};
// Eight that are all opened, from ZOOM_CELL.
static const uint8_t WHOLE_ROW[] = {0xFF, 0xF0, 0xC0, 0x80};

// Rows of pixels, from the left: a pennant, and a roof on walls at two sizes.
static const uint8_t FLAG[] = {0xC0, 0xF0, 0xC0, 0x80};
static const uint8_t HUT[] = {0x60, 0xF0, 0xF0, 0x90};
static const uint8_t HALL[] = {0x18, 0x3C, 0xFF, 0x3C, 0x7E, 0xFF, 0x66, 0x66};

uint8_t atlas_monuments;
uint8_t atlas_monument_x[ATLAS_MONUMENTS], atlas_monument_y[ATLAS_MONUMENTS];

static uint8_t block_left, block_top, chunk_left, chunk_top; // pixels
static uint8_t row, bits;

uint8_t atlas_gap(uint8_t one, uint8_t other) {
    return one < other ? other - one : one - other;
}

static void place_in_block(uint8_t x, uint8_t y) {
    place_x = LAND_CELL(LEDGER.block_x[territory_block], x);
    place_y = LAND_CELL(LEDGER.block_y[territory_block], y);
}

static void locate_block(void) {
    place_in_block(0, 0);
    scale_to_canvas();
    block_left = canvas_x;
    block_top = canvas_y;
}

static void locate_chunk(void) {
    chunk_left = PLACE_COLUMN(territory_place) * CHUNK_PIXELS;
    chunk_top = PLACE_ROW(territory_place) * CHUNK_PIXELS;
    for (row = scale_zoom; row; --row) {
        chunk_left >>= 1;
        chunk_top >>= 1;
    }
    canvas_x = chunk_left += block_left;
    canvas_y = chunk_top += block_top;
}

// A chunk is whole tiles.
static void draw_settled(void) {
    bits = CHUNK_PIXELS >> scale_zoom;
    for (; (uint8_t)(canvas_y - chunk_top) != bits; canvas_y += 8) {
        for (canvas_x = chunk_left; (uint8_t)(canvas_x - chunk_left) != bits; canvas_x += 8) {
            canvas_open_quarters(ALL_QUARTERS);
        }
    }
}

static void draw_closest(void) {
    static uint8_t lower;
    for (row = 0; row != CHUNK_SIZE; row += 2, canvas_y += 8) {
        bits = territory_rows[row];
        lower = territory_rows[row + 1];
        for (canvas_x = chunk_left; bits || lower; canvas_x += 8, bits >>= 2, lower >>= 2) {
            canvas_open_quarters((uint8_t)((lower & 3) << 2) | (uint8_t)(bits & 3));
        }
    }
}

static void draw_doubled(void) {
    static uint8_t quarter;
    static uint8_t *land;
    for (quarter = 0; quarter != 4; ++quarter) {
        canvas_x = quarter & 1 ? chunk_left + 8 : chunk_left;
        canvas_y = quarter & 2 ? chunk_top + 8 : chunk_top;
        land = canvas_land();
        for (row = 0; row != 4; ++row, land += 2) {
            bits = territory_rows[quarter & 2 ? row + 4 : row];
            bits = quarter & 1 ? bits >> 4 : bits & 0x0F;
            bits = FOUR_CELLS[0][bits];
            land[0] = land[1] = bits;
        }
    }
}

// A pixel is lit if any of its cells is opened, so that no tunnel is lost.
static void draw_shrunk(void) {
    static uint8_t *land;
    static const uint8_t *pixels;
    static uint8_t halvings, last_row, lit;
    land = canvas_land() + (uint8_t)(canvas_y & 7);
    halvings = (scale_zoom < ZOOM_CHUNK ? scale_zoom : ZOOM_CHUNK) - ZOOM_CELL;
    if (!territory_rows) {
        lit = WHOLE_ROW[halvings] >> (uint8_t)(canvas_x & 7);
        for (row = CHUNK_SIZE >> halvings; row; --row, ++land) {
            bits = *land;
            bits |= lit;
            *land = bits;
        }
        return;
    }
    pixels = FOUR_CELLS[halvings < 2 ? halvings + 1 : 3];
    last_row = plane_bits[halvings] - 1;
    for (bits = row = 0; row != CHUNK_SIZE; ++row) {
        bits |= territory_rows[row];
        if ((uint8_t)(row & last_row) == last_row) {
            lit = pixels[bits >> 4] >> (uint8_t)(4 >> halvings);
            lit |= pixels[bits & 0x0F];
            *land++ |= lit >> (uint8_t)(canvas_x & 7);
            bits = 0;
        }
    }
}

static void note_monument(void) {
    if (atlas_monuments == ATLAS_MONUMENTS ||
        (territory_rows &&
         (territory_rows[SITE_INSET] & territory_rows[SITE_INSET + 1] & SITE_BITS) != SITE_BITS)) {
        return;
    }
    bits = scale_zoom <= ZOOM_CELL + 1 ? MONUMENT_SPACING : FAR_SPACING;
    place_in_block(MONUMENT_X + SITE_INSET + 1, MONUMENT_Y + SITE_INSET + 1);
    scale_to_canvas();
    for (row = atlas_monuments; row--;) {
        if (atlas_gap(atlas_monument_x[row], canvas_x) < bits &&
            atlas_gap(atlas_monument_y[row], canvas_y) < bits) {
            return;
        }
    }
    atlas_monument_x[atlas_monuments] = canvas_x;
    atlas_monument_y[atlas_monuments] = canvas_y;
    ++atlas_monuments;
}

static void draw_chunk(void) {
    if (canvas_is_spoiled) {
        return;
    }
    locate_chunk();
    if (!territory_rows && scale_zoom <= ZOOM_CELL) {
        draw_settled();
    } else if (scale_zoom >= ZOOM_CELL) {
        draw_shrunk();
    } else if (scale_zoom == ZOOM_CLOSEST) {
        draw_closest();
    } else {
        draw_doubled();
    }
    if (territory_place == MONUMENT_PLACE) {
        note_monument();
    }
}

// With no shape, a square.
static void stamp(const uint8_t *shape, uint8_t size, uint8_t ink) {
    chunk_left = canvas_x;
    for (row = 0; row != size && canvas_y < (CANVAS_ROW + CANVAS_ROWS) * 8; ++row, ++canvas_y) {
        bits = shape ? shape[row] : (uint8_t)(0xFF00 >> size);
        for (canvas_x = chunk_left; bits; bits <<= 1, ++canvas_x) {
            if (bits & 0x80 && canvas_x < (CANVAS_COLUMN + CANVAS_COLUMNS) * 8) {
                canvas_plot(ink);
            }
        }
    }
}

static void place_thing(uint8_t thing) {
    place_x = LAND_CELL(LEDGER.block_x[thing], LEDGER.first[thing] & THING_PLACE_MASK);
    place_y = LAND_CELL(LEDGER.block_y[thing], LEDGER.second[thing] & THING_PLACE_MASK);
}

static uint8_t is_shown(uint8_t kind) {
    return kind == THING_FLAG || (kind && kind < BUILDING_KINDS && TAKES_A_SLOT(kind));
}

static void draw_thing(uint8_t thing) {
    const uint8_t kind = THING_KIND(thing);
    uint8_t is_big;
    if (!is_shown(kind)) {
        return;
    }
    place_thing(thing);
    scale_to_canvas();
    if (kind == THING_FLAG) {
        stamp(scale_zoom ? NULL : FLAG, scale_zoom ? 2 : sizeof FLAG, INK_FLAG);
        return;
    }
    is_big = command_buildings[kind].size > 1;
    if (scale_zoom == ZOOM_CLOSEST && is_big) {
        stamp(HALL, sizeof HALL, INK_BUILDING);
    } else if (scale_zoom <= is_big) {
        stamp(HUT, sizeof HUT, INK_BUILDING);
    } else {
        stamp(NULL, scale_zoom <= ZOOM_CELL ? 2 : 1, INK_BUILDING);
    }
}

static uint8_t draw(void) {
    uint8_t thing;
    atlas_monuments = 0;
    canvas_open();
    territory_walk(locate_block, draw_chunk);
    for (thing = 0; thing != LEDGER.things && !canvas_is_spoiled; ++thing) {
        draw_thing(thing);
    }
    canvas_close();
    return !canvas_is_spoiled;
}

void atlas_draw(void) {
    uint8_t thing;
    // A flag may stand in a chunk of which nothing is opened.
    for (thing = 0; thing != LEDGER.things; ++thing) {
        if (is_shown(THING_KIND(thing))) {
            place_thing(thing);
            scale_include();
        }
    }
    for (scale_zoom = ZOOM_CLOSEST; !(scale_fit() && draw()) && scale_zoom != ZOOM_FARTHEST;) {
        ++scale_zoom;
    }
}

static uint8_t sought_x, sought_y, least_gap, found_block, found_place;

static void consider_chunk(void) {
    locate_chunk();
    row = atlas_gap(canvas_x, sought_x);
    bits = atlas_gap(canvas_y, sought_y);
    if (row < REACH && bits < REACH && (bits += row) < least_gap) {
        least_gap = bits;
        found_block = territory_block;
        found_place = territory_place;
    }
}

void atlas_find_place(uint8_t x, uint8_t y) {
    sought_x = x;
    sought_y = y;
    least_gap = UINT8_MAX;
    if (scale_zoom >= ZOOM_CHUNK) {
        territory_walk(locate_block, consider_chunk);
    }
    if (least_gap == UINT8_MAX) {
        canvas_x = x;
        canvas_y = y;
        scale_from_canvas();
    } else {
        territory_block = found_block;
        place_in_block(PLACE_COLUMN(found_place) * CHUNK_SIZE + CHUNK_SIZE / 2,
                       PLACE_ROW(found_place) * CHUNK_SIZE + CHUNK_SIZE / 2);
    }
}
