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
// In pixels. Monuments seen from afar are thinned, so as neither to flicker nor to hide a tunnel.
#define FAR_SPACING 40
#define REACH 4 // within which opened land draws a journey to itself

// cc65 is slow to shift by a variable, so the zooms have tables. Four cells, whose first is the
// lowest bit, become pixels from the left: doubled; or halved 0 to 3 times, and repeated.
static const uint8_t DOUBLED[16] = {0x00, 0xC0, 0x30, 0xF0, 0x0C, 0xCC, 0x3C, 0xFC,
                                    0x03, 0xC3, 0x33, 0xF3, 0x0F, 0xCF, 0x3F, 0xFF};
static const uint8_t SHRUNK[4 * 16] = {
    0x00, 0x88, 0x44, 0xCC, 0x22, 0xAA, 0x66, 0xEE, 0x11, 0x99, 0x55, 0xDD, 0x33, 0xBB, 0x77, 0xFF,
    0x00, 0xAA, 0xAA, 0xAA, 0x55, 0xFF, 0xFF, 0xFF, 0x55, 0xFF, 0xFF, 0xFF, 0x55, 0xFF, 0xFF, 0xFF,
    0x00, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF,
    0x00, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF};
// By halvings: where the first four of eight cells lie in that, and the last of a pixel's rows.
static const uint8_t FIRST_FOUR[4] = {0xF0, 0xCC, 0xAA, 0xFF};
static const uint8_t LAST_ROW[4] = {0, 1, 3, 7};
// By halvings and the pixel of a tile at which a chunk begins: the pixels that it has.
static const uint8_t CHUNK_MASKS[4 * 8] = {
    0xFF, 0x7F, 0x3F, 0x1F, 0x0F, 0x07, 0x03, 0x01, 0xF0, 0x78, 0x3C, 0x1E, 0x0F, 0x07, 0x03, 0x01,
    0xC0, 0x60, 0x30, 0x18, 0x0C, 0x06, 0x03, 0x01, 0x80, 0x40, 0x20, 0x10, 0x08, 0x04, 0x02, 0x01};
// By zoom: the pixel of a block at which each of its chunks begins.
static const uint8_t CHUNK_STARTS[(ZOOM_FARTHEST + 1) * WINDOW_SPAN] = {
    0, 32, 64, 96, 0, 16, 32, 48, 0, 8, 16, 24, 0, 4, 8, 12, 0, 2,
    4, 6,  0,  1,  2, 3,  0,  0,  1, 1, 0,  0,  0, 0, 0, 0,  0, 0};

// Rows of pixels, from the left: a pennant, and a roof on walls at two sizes.
static const uint8_t FLAG[] = {0xC0, 0xF0, 0xC0, 0x80};
static const uint8_t HUT[] = {0x60, 0xF0, 0xF0, 0x90};
static const uint8_t HALL[] = {0x18, 0x3C, 0xFF, 0x3C, 0x7E, 0xFF, 0x66, 0x66};

uint8_t atlas_monuments;
uint8_t atlas_monument_x[ATLAS_MONUMENTS], atlas_monument_y[ATLAS_MONUMENTS];

static uint8_t block_left, block_top, chunk_left, chunk_top; // pixels
static uint8_t halvings; // of a chunk, from a pixel for each cell until it is only one
static uint8_t row, bits;

uint8_t atlas_gap(uint8_t one, uint8_t other) {
    return one < other ? other - one : one - other;
}

static void place_in_block(uint8_t x, uint8_t y) {
    place_x = LAND_CELL(LEDGER.block_x[territory_block], x);
    place_y = LAND_CELL(LEDGER.block_y[territory_block], y);
}

static uint8_t locate_block(void) {
    place_in_block(0, 0);
    scale_to_canvas();
    block_left = canvas_x;
    block_top = canvas_y;
    return 1;
}

static void locate_chunk(void) {
    bits = scale_zoom << 2;
    row = PLACE_COLUMN(territory_place);
    row |= bits;
    canvas_x = CHUNK_STARTS[row];
    chunk_left = canvas_x += block_left;
    row = PLACE_ROW(territory_place);
    row |= bits;
    canvas_y = CHUNK_STARTS[row];
    chunk_top = canvas_y += block_top;
}

// From canvas_x and canvas_y, in whole tiles.
static void draw_square(uint8_t pixels) {
    chunk_left = canvas_x;
    for (row = pixels; row; row -= 8, canvas_y += 8) {
        for (canvas_x = chunk_left, bits = pixels; bits; bits -= 8, canvas_x += 8) {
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
            bits = DOUBLED[bits];
            land[0] = land[1] = bits;
        }
    }
}

// Of `bits`, to `bits`.
static void shrink_row(void) {
    static uint8_t at, first;
    at = halvings << 4;
    first = bits & 0x0F;
    first |= at;
    first = SHRUNK[first];
    bits >>= 4;
    bits |= at;
    bits = SHRUNK[bits];
    at = FIRST_FOUR[halvings];
    first &= at;
    if (at != UINT8_MAX) {
        at = ~at;
    }
    bits &= at;
    bits |= first;
}

// A pixel is lit if any of its cells is opened, so that no tunnel is lost.
static void draw_shrunk(void) {
    static uint8_t *land;
    static uint8_t mask, last_row, cells;
    land = canvas_land();
    land += canvas_y & 7;
    mask = halvings << 3;
    row = canvas_x & 7;
    mask |= row;
    mask = CHUNK_MASKS[mask];
    last_row = LAST_ROW[halvings];
    for (row = 0; row != CHUNK_SIZE; ++row, ++land) {
        if (territory_rows) {
            for (bits = 0;; ++row) {
                cells = territory_rows[row];
                bits |= cells;
                cells = row;
                cells &= last_row;
                if (cells == last_row) {
                    break;
                }
            }
            shrink_row();
            bits &= mask;
        } else {
            row |= last_row;
            bits = mask;
        }
        cells = *land;
        cells |= bits;
        *land = cells;
    }
}

static void note_monument(void) {
    if (atlas_monuments == ATLAS_MONUMENTS ||
        (territory_rows &&
         (territory_rows[SITE_INSET] & territory_rows[SITE_INSET + 1] & SITE_BITS) != SITE_BITS)) {
        return;
    }
    place_in_block(MONUMENT_X + SITE_INSET + 1, MONUMENT_Y + SITE_INSET + 1);
    scale_to_canvas();
    for (row = scale_zoom > ZOOM_CELL + 1 ? atlas_monuments : 0; row--;) {
        if (atlas_gap(atlas_monument_x[row], canvas_x) < FAR_SPACING &&
            atlas_gap(atlas_monument_y[row], canvas_y) < FAR_SPACING) {
            return;
        }
    }
    atlas_monument_x[atlas_monuments] = canvas_x;
    atlas_monument_y[atlas_monuments] = canvas_y;
    ++atlas_monuments;
}

static void draw_chunk(void) {
    locate_chunk();
    if (!territory_rows && scale_zoom <= ZOOM_CELL) {
        draw_square(CHUNK_PIXELS >> scale_zoom);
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

// Returns whether its chunks are still to be drawn.
static uint8_t begin_block(void) {
    if (canvas_is_spoiled) {
        return 0;
    }
    locate_block();
    if (scale_zoom >= ZOOM_CHUNK || LEDGER.first[territory_block] != UINT8_MAX ||
        LEDGER.second[territory_block] != UINT8_MAX) {
        return 1;
    }
    draw_square(WINDOW_SPAN * CHUNK_PIXELS >> scale_zoom);
    territory_rows = NULL;
    note_monument();
    return 0;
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

// Where a block is a tile, it is quick to tell that there will be too few.
static uint8_t has_too_many_blocks(void) {
    bits = 0;
    for (row = POOL_SIZE - LEDGER.blocks; row != POOL_SIZE; ++row) {
        if (LEDGER.first[row] != UINT8_MAX || LEDGER.second[row] != UINT8_MAX) {
            ++bits;
        }
    }
    return scale_zoom == ZOOM_BLOCK_TILE && bits > canvas_tiles_left();
}

static uint8_t draw(void) {
    uint8_t thing;
    atlas_monuments = 0;
    halvings = (scale_zoom < ZOOM_CHUNK ? scale_zoom : ZOOM_CHUNK) - ZOOM_CELL;
    canvas_open();
    if (has_too_many_blocks()) {
        return 0;
    }
    territory_walk(begin_block, draw_chunk);
    canvas_flush();
    for (thing = 0; thing != LEDGER.things && !canvas_is_spoiled; ++thing) {
        draw_thing(thing);
    }
    canvas_flush();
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
