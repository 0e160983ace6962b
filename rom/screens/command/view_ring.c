#include "screens/command/view_ring.h"

#include <string.h>

#include "rules/command/command.h"
#include "screens/command/view.h"
#include "screens/command/view_strip.h"

#define NO_ROW 0xFF
#define CELLS_PER_STRIP 4

static const uint8_t strip_bits[] = {0x01, 0x02, 0x04, 0x08, 0x10, 0x20, 0x40, 0x80};
static const uint8_t bits_in_nibble[] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};

MATCH_RAM_BEGIN
uint8_t ring_budget;
static uint8_t slot_in_ring[MAP_SIZE];  // by row of cells
static uint8_t slot_holds[RING_SLOTS];  // a row of cells, or NO_ROW
static uint8_t undrawn[2 * RING_SLOTS]; // strips, by nametable row
static uint8_t any_undrawn[MAX_VIEWS];  // at least the strips undrawn in any of a view's rows
static uint8_t ring_slots;
static uint8_t selected;
static uint8_t first_slot;
static uint8_t due;
static uint8_t row;
static uint8_t slot;
MATCH_RAM_END

void ring_open(void) {
    ring_slots = RING_SLOTS / view_count;
    for (row = 0; row < MAP_SIZE; ++row) {
        slot_in_ring[row] = row % ring_slots;
    }
    memset(slot_holds, NO_ROW, sizeof slot_holds);
    memset(undrawn, 0, sizeof undrawn);
}

void ring_select(uint8_t view) {
    selected = view;
    first_slot = selected ? ring_slots : 0;
}

uint8_t ring_row_of(uint8_t map_row) {
    row = map_row >> 1;
    slot = slot_in_ring[row];
    slot += first_slot;
    row = slot << 1;
    if (map_row & 1) {
        ++row;
    }
    return row;
}

// Draws the `due` strips of nametable row `row`, as far as the budget goes.
static void draw_due(void) {
    static uint8_t bit, left;
    slot = row >> 1;
    strip_nametable_row = row;
    strip_cell_y = slot_holds[slot];
    strip_number = 0;
    bit = 1;
    do {
        if (due & bit) {
            due ^= bit;
            left = undrawn[row] ^ bit;
            undrawn[row] = left;
            strip_draw();
            if (--ring_budget == 0) {
                return;
            }
        }
        bit <<= 1;
        ++strip_number;
    } while (due);
}

uint8_t ring_bring_row(uint8_t map_row, uint8_t strips) {
    static uint8_t cell_y, count, nibble, other_half;
    ring_row_of(map_row);
    cell_y = map_row >> 1;
    due = strips;
    if (slot_holds[slot] == cell_y) {
        due &= undrawn[row];
    }
    if (!due) {
        return 1;
    }

    nibble = due & 0x0F;
    count = bits_in_nibble[nibble];
    nibble = due >> 4;
    count += bits_in_nibble[nibble];
    if (count > ring_budget) {
        return 0;
    }
    if (slot_holds[slot] != cell_y) {
        slot_holds[slot] = cell_y;
        undrawn[row] = ALL_STRIPS;
        other_half = row ^ 1;
        undrawn[other_half] = ALL_STRIPS;
        any_undrawn[selected] = ALL_STRIPS;
    }
    draw_due();
    return 1;
}

uint8_t ring_refresh(uint8_t strips) {
    static uint8_t wanted, end;
    wanted = strips;
    if (!(any_undrawn[selected] & wanted)) {
        return 1;
    }
    row = first_slot << 1;
    end = ring_slots << 1;
    end += row;
    do {
        due = undrawn[row] & wanted;
        if (due) {
            if (ring_budget) {
                draw_due();
            }
            if (due) {
                return 0;
            }
        }
    } while (++row != end);
    wanted = ~wanted;
    wanted &= any_undrawn[selected];
    any_undrawn[selected] = wanted;
    return 1;
}

// Marks the `due` strips of a tile row of the map, if the selected view holds it.
static void mark(uint8_t map_row) {
    static uint8_t cell_y, strips;
    if (map_row >= 2 * MAP_SIZE) {
        return;
    }
    ring_row_of(map_row);
    cell_y = map_row >> 1;
    if (slot_holds[slot] == cell_y) {
        strips = undrawn[row] | due;
        undrawn[row] = strips;
        strips = any_undrawn[selected] | due;
        any_undrawn[selected] = strips;
    }
}

void ring_cell_changed(uint8_t x, uint8_t y) {
    static uint8_t strip, view, top;
    strip = x / CELLS_PER_STRIP;
    due = strip_bits[strip];
    strip = x % CELLS_PER_STRIP;
    if (strip == 0) {
        due |= due >> 1;
    } else if (strip == CELLS_PER_STRIP - 1) {
        due |= due << 1;
    }
    top = y << 1;
    for (view = 0; view < view_count; ++view) {
        ring_select(view);
        mark(top - 1);
        mark(top);
        mark(top + 1);
        mark(top + 2);
    }
}

void ring_all_changed(void) {
    for (row = 0; row < 2 * RING_SLOTS; ++row) {
        if (slot_holds[row / 2] != NO_ROW) {
            undrawn[row] = ALL_STRIPS;
        }
    }
    memset(any_undrawn, ALL_STRIPS, sizeof any_undrawn);
}
