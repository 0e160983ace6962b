#include "screens/frontier/pages/scale.h"

#include "rules/frontier/ledger/ledger.h"
#include "screens/frontier/pages/canvas.h"
#include "screens/frontier/pages/territory.h"

#define LAND_CHUNKS (LAND_CELLS / CHUNK_SIZE)
#define PIXELS(cells) ((uint16_t)((cells) << ZOOM_CELL) >> scale_zoom)

// Of four bits.
static const uint8_t LOWEST[16] = {0, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0};
static const uint8_t HIGHEST[16] = {0, 0, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3};

Axis scale_across, scale_down;
uint8_t scale_zoom;
uint16_t place_x, place_y;

static Axis *axis;

// The span grows at whichever end is nearer.
static void include(uint16_t chunk) {
    static uint16_t after;
    after = (chunk - axis->first) & (LAND_CHUNKS - 1);
    if (after < axis->span) {
        return;
    }
    if (after - axis->span < LAND_CHUNKS - after) {
        axis->span = after + 1;
    } else {
        axis->span += LAND_CHUNKS - after;
        axis->first = chunk;
    }
}

static void include_lines(uint8_t block, uint8_t lines) {
    include(block * WINDOW_SPAN + LOWEST[lines]);
    include(block * WINDOW_SPAN + HIGHEST[lines]);
}

static void include_settled(uint8_t block) {
    static uint8_t left, right;
    left = LEDGER.first[block];
    right = LEDGER.second[block];
    if (!left && !right) {
        return;
    }
    axis = &scale_across;
    include_lines(LEDGER.block_x[block], (left & 0x0F ? 1 : 0) + (left & 0xF0 ? 2 : 0) +
                                             (right & 0x0F ? 4 : 0) + (right & 0xF0 ? 8 : 0));
    left |= right;
    axis = &scale_down;
    include_lines(LEDGER.block_y[block], (left | left >> 4) & 0x0F);
}

static void include_entry(uint8_t entry) {
    static uint8_t block, place;
    block = LEDGER.entry_block[entry];
    place = LEDGER.entry_place[entry];
    axis = &scale_across;
    include(LEDGER.block_x[block] * WINDOW_SPAN + PLACE_COLUMN(place));
    axis = &scale_down;
    include(LEDGER.block_y[block] * WINDOW_SPAN + PLACE_ROW(place));
}

void scale_begin(void) {
    uint8_t at;
    scale_across.first = place_x / CHUNK_SIZE;
    scale_down.first = place_y / CHUNK_SIZE;
    scale_across.span = scale_down.span = 1;
    for (at = POOL_SIZE; at != (uint8_t)(POOL_SIZE - LEDGER.blocks);) {
        include_settled(--at);
    }
    for (at = 0; at != LEDGER.entries; ++at) {
        include_entry(at);
    }
}

void scale_include(void) {
    axis = &scale_across;
    include(place_x / CHUNK_SIZE);
    axis = &scale_down;
    include(place_y / CHUNK_SIZE);
}

// Blocks begin on the edge of a tile, or share one evenly.
static uint8_t fit(uint8_t first_tile, uint8_t tiles) {
    const uint16_t inset = axis->first % WINDOW_SPAN * CHUNK_SIZE;
    const uint16_t skipped = PIXELS(inset) / 8;
    const uint16_t needed = (PIXELS(inset + axis->span * CHUNK_SIZE) + 7) / 8 - skipped;
    axis->origin = axis->first * CHUNK_SIZE - inset;
    axis->offset = (int16_t)((first_tile + (tiles - needed) / 2 - skipped) * 8);
    return needed <= tiles;
}

uint8_t scale_fit(void) {
    axis = &scale_across;
    if (!fit(CANVAS_COLUMN, CANVAS_COLUMNS)) {
        return 0;
    }
    axis = &scale_down;
    return fit(CANVAS_ROW, CANVAS_ROWS);
}

void scale_to_canvas(void) {
    canvas_x =
        (uint8_t)(PIXELS((place_x - scale_across.origin) & (LAND_CELLS - 1)) + scale_across.offset);
    canvas_y =
        (uint8_t)(PIXELS((place_y - scale_down.origin) & (LAND_CELLS - 1)) + scale_down.offset);
}

static uint16_t cell_at(uint8_t pixel) {
    const uint16_t halves = (uint16_t)(pixel - axis->offset) * 2 + 1;
    return (axis->origin + ((uint16_t)(halves << scale_zoom) >> (ZOOM_CELL + 1))) &
           (LAND_CELLS - 1);
}

void scale_from_canvas(void) {
    axis = &scale_across;
    place_x = cell_at(canvas_x);
    axis = &scale_down;
    place_y = cell_at(canvas_y);
}
