#include "screens/command/view.h"

#include <string.h>

#include "nes/bands.h"
#include "nes/vram.h"
#include "rules/command/command.h"
#include "screens/command/view_looks.h"
#include "screens/command/view_parts.h"

#define CELL_PIXELS 16
#define CHANGES_A_FRAME 4

MATCH_RAM_BEGIN
uint8_t view_count;
uint8_t view_height;
uint8_t view_top[MAX_VIEWS];
Rings rings;
static uint8_t changes_read;
static uint8_t first_served; // the views take turns at the budget
static uint8_t last_view;
MATCH_RAM_END

static void share_rows(void) {
    const uint8_t rows = RING_ROWS / view_count;
    uint8_t cell_y;
    memset(&rings, 0, sizeof rings);
    memset(rings.holds, NO_ROW, RING_ROWS);
    rings.end_row[0] = rings.first_row[1] = rows;
    rings.end_row[1] = RING_ROWS;
    for (cell_y = 0; cell_y < MAP_SIZE; ++cell_y) {
        rings.row_in_ring[cell_y] = (uint8_t)(cell_y * 2) % rows;
    }
    vram_fill(VRAM_NAMETABLE_0 + VRAM_ATTRIBUTES, 0, ATTRIBUTE_BYTES / 2);
    vram_fill(VRAM_NAMETABLE_1 + VRAM_ATTRIBUTES, 0, ATTRIBUTE_BYTES / 2);
}

static uint16_t within(int16_t wanted, int16_t furthest) {
    return wanted < 0 ? 0 : wanted < furthest ? wanted : furthest;
}

static void draw_whole_view(void) {
    uint8_t row;
    view_furthest_x[ring_view] = command.level.width * CELL_PIXELS - VIEW_WIDTH;
    view_furthest_y[ring_view] = command.level.height * CELL_PIXELS - view_height;
    view_x[ring_view] = within(view_wanted_x[ring_view], view_furthest_x[ring_view]);
    view_y[ring_view] = within(view_wanted_y[ring_view], view_furthest_y[ring_view]);

    rings.strips_shown[ring_view] = ALL_STRIPS;
    ring_budget = UINT8_MAX;
    for (row = view_y[ring_view] / 8; row <= (view_y[ring_view] + view_height - 1) / 8; ++row) {
        ring_bring_row(row);
    }
    rings.strips_shown[ring_view] = view_five_strips_from[view_x[ring_view] / STRIP_PIXELS];
}

void view_open(uint8_t count) {
    view_count = count;
    last_view = count - 1;
    first_served = 0;
    view_height = PICTURE_LINES / count;
    view_top[0] = count == 1 ? MARGIN_LINES + BAR_LINES : MARGIN_LINES;
    view_top[1] = LAST_BAR_LINE - view_height;
    changes_read = command.changes.written;

    looks_load();
    share_rows();
    for (ring_view = 0; ring_view < count; ++ring_view) {
        draw_whole_view();
    }
    view_arrange_bands();
}

// More cells have changed than the rules remember.
static void redraw_everything(void) {
    static uint8_t row;
    for (row = 0; row < RING_ROWS; ++row) {
        if (rings.holds[row] != NO_ROW) {
            rings.undrawn[row] = ALL_STRIPS;
        }
    }
    rings.any_undrawn[0] = rings.any_undrawn[1] = ALL_STRIPS;
    changes_read = command.changes.written;
}

static void read_changes(void) {
    static uint8_t left, entry;
    if ((uint8_t)(command.changes.written - changes_read) > CHANGED_CELL_RING) {
        redraw_everything();
    }
    for (left = CHANGES_A_FRAME; left && changes_read != command.changes.written; --left) {
        entry = changes_read % CHANGED_CELL_RING;
        ++changes_read;
        strip_cell_x = command.changes.x[entry];
        strip_cell_y = command.changes.y[entry];
        for (ring_view = 0; ring_view < view_count; ++ring_view) {
            ring_cell_changed();
        }
    }
}

// Returns whether both views are done.
static uint8_t refresh_shown(void) {
    ring_view = first_served;
    if (!ring_refresh(rings.strips_shown[ring_view])) {
        return 0;
    }
    ring_view ^= last_view;
    return ring_refresh(rings.strips_shown[ring_view]);
}

static void refresh_hidden(void) {
    ring_view = first_served;
    ring_refresh(ALL_STRIPS);
}

// In order of need: the edges that scrolling uncovers, changed cells, what is out of view, water.
void view_update(void) {
    static uint8_t moved;
    first_served ^= last_view;
    ring_budget = STRIPS_IN_VIEW;
    ring_view = first_served;
    moved = view_scroll();
    if (last_view) {
        ring_view ^= 1;
        moved |= view_scroll();
    }
    if (moved) {
        view_arrange_bands();
    }
    if (ring_budget <= STRIPS_IN_VIEW - STRIPS_AT_LEISURE) {
        return;
    }

    ring_budget -= STRIPS_IN_VIEW - STRIPS_AT_LEISURE;
    if (changes_read != command.changes.written) {
        read_changes();
    } else if (refresh_shown() && ring_budget) {
        refresh_hidden();
        if (ring_budget == STRIPS_AT_LEISURE) {
            looks_animate();
        }
    }
}

void view_close(void) {
    bands_begin();
}
