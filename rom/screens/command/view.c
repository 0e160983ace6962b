#include "screens/command/view.h"

#include <string.h>

#include "nes/bands.h"
#include "nes/vram.h"
#include "rules/command/command.h"
#include "screens/command/view_looks.h"
#include "screens/command/view_ring.h"
#include "screens/command/view_strip.h"

#define CELL_PIXELS 16
#define MARGIN_LINES 8
#define BAR_LINES 16
#define PICTURE_LINES (240 - 2 * MARGIN_LINES - 2 * BAR_LINES)
#define LAST_BAR_LINE (240 - MARGIN_LINES - BAR_LINES)
#define FASTEST_SCROLL 8 // so that a frame uncovers at most one row of tiles

#define STRIPS_IN_VIEW (VIEW_WIDTH / STRIP_PIXELS + 1)
#define STRIPS_AT_LEISURE 3
#define CHANGES_A_FRAME 2

MATCH_RAM_BEGIN
uint8_t view_count;
uint8_t view_height;
uint8_t view_top[MAX_VIEWS];
uint16_t view_x[MAX_VIEWS];
uint16_t view_y[MAX_VIEWS];
int16_t view_wanted_x[MAX_VIEWS];
int16_t view_wanted_y[MAX_VIEWS];

static uint8_t strips_shown[MAX_VIEWS];
static int16_t furthest_x, furthest_y;
static uint8_t changes_read;
static uint8_t first_served; // the views take turns at the budget
static uint8_t moved;
static uint8_t view;
static int16_t now, wanted;
MATCH_RAM_END

static uint8_t strips_at(uint16_t x) {
    static const uint8_t five_from[] = {0x1F, 0x3E, 0x7C, 0xF8, 0xF0};
    static uint8_t first;
    first = x / STRIP_PIXELS;
    return five_from[first];
}

static void keep_wanted_within(int16_t furthest) {
    if (wanted < 0) {
        wanted = 0;
    } else if (wanted > furthest) {
        wanted = furthest;
    }
}

// Cuts `wanted` down to this frame's part of the way from `now`, and returns whether that is a
// move.
static uint8_t next_stop(int16_t furthest) {
    keep_wanted_within(furthest);
    if (wanted > now + FASTEST_SCROLL) {
        wanted = now + FASTEST_SCROLL;
    } else if (wanted < now - FASTEST_SCROLL) {
        wanted = now - FASTEST_SCROLL;
    }
    return wanted != now;
}

// A view moves only onto what is drawn, or will be in the same vertical blank.
static void scroll_across(void) {
    static uint8_t strips, uncovered;
    now = view_x[view];
    wanted = view_wanted_x[view];
    if (wanted == now || !next_stop(furthest_x)) {
        return;
    }
    strips = strips_at(wanted);
    uncovered = ~strips_shown[view];
    if (ring_refresh(strips & uncovered)) {
        view_x[view] = wanted;
        strips_shown[view] = strips;
        moved = 1;
    }
}

static void scroll_up_or_down(void) {
    static uint16_t leading_line;
    now = view_y[view];
    wanted = view_wanted_y[view];
    if (wanted == now || !next_stop(furthest_y)) {
        return;
    }
    leading_line = wanted;
    if (wanted > now) {
        leading_line += (uint8_t)(view_height - 1);
    }
    if (ring_bring_row(leading_line / 8, strips_shown[view])) {
        view_y[view] = wanted;
        moved = 1;
    }
}

static void add_bar(uint8_t bar, uint8_t line) {
    band_kind = BAND_BAR;
    band_x = bar ? VIEW_WIDTH : 0;
    band_y = VIEW_BAR_ROW * 8;
    band_add(line);
}

// One band, or two where the view runs off the end of its ring.
static void add_view(uint8_t shown) {
    static uint8_t ring_top, lines_to_wrap;
    view = shown;
    ring_select(view);
    now = view_y[view];
    band_kind = BAND_WORLD;
    band_x = view_x[view];
    band_y = ring_row_of((uint16_t)now / 8) << 3;
    band_y |= (uint8_t)now & 7;
    band_add(view_top[view]);

    lines_to_wrap = view_count == 1 ? RING_SLOTS * CELL_PIXELS : RING_SLOTS * CELL_PIXELS / 2;
    ring_top = view ? lines_to_wrap : 0;
    lines_to_wrap += ring_top;
    lines_to_wrap -= band_y;
    if (lines_to_wrap < view_height) {
        band_y = ring_top;
        band_add(view_top[view] + lines_to_wrap);
    }
}

static void arrange_bands(void) {
    bands_begin();
    if (view_count == 1) {
        add_bar(0, MARGIN_LINES);
        add_view(0);
    } else {
        add_view(0);
        add_bar(0, MARGIN_LINES + PICTURE_LINES / 2);
        add_view(1);
    }
    add_bar(1, LAST_BAR_LINE);
    band_kind = BAND_MARGIN;
    band_add(LAST_BAR_LINE + BAR_LINES);
}

static void draw_whole_view(void) {
    uint8_t row;
    wanted = view_wanted_x[view];
    keep_wanted_within(furthest_x);
    view_x[view] = wanted;
    strips_shown[view] = strips_at(wanted);
    wanted = view_wanted_y[view];
    keep_wanted_within(furthest_y);
    view_y[view] = wanted;

    ring_select(view);
    for (row = view_y[view] / 8; row <= (view_y[view] + view_height - 1) / 8; ++row) {
        ring_budget = UINT8_MAX;
        ring_bring_row(row, ALL_STRIPS);
    }
}

void view_open(uint8_t count) {
    view_count = count;
    view_height = PICTURE_LINES / count;
    view_top[0] = count == 1 ? MARGIN_LINES + BAR_LINES : MARGIN_LINES;
    view_top[1] = LAST_BAR_LINE - view_height;
    furthest_x = command.level.width * CELL_PIXELS - VIEW_WIDTH;
    furthest_y = command.level.height * CELL_PIXELS - view_height;
    changes_read = command.changes.written;

    looks_load();
    memset(strip_attributes, 0, STRIP_ATTRIBUTE_BYTES);
    vram_fill(VRAM_NAMETABLE_0 + VRAM_ATTRIBUTES, 0, STRIP_ATTRIBUTE_BYTES / 2);
    vram_fill(VRAM_NAMETABLE_1 + VRAM_ATTRIBUTES, 0, STRIP_ATTRIBUTE_BYTES / 2);
    ring_open();
    for (view = 0; view < count; ++view) {
        draw_whole_view();
    }
    arrange_bands();
}

static void read_changes(void) {
    static uint8_t left, entry;
    if ((uint8_t)(command.changes.written - changes_read) > CHANGED_CELL_RING) {
        changes_read = command.changes.written;
        ring_all_changed();
    }
    for (left = CHANGES_A_FRAME; left && changes_read != command.changes.written; --left) {
        entry = changes_read % CHANGED_CELL_RING;
        ++changes_read;
        ring_cell_changed(command.changes.x[entry], command.changes.y[entry]);
    }
}

static void scroll(void) {
    scroll_across();
    scroll_up_or_down();
}

static void refresh_shown(void) {
    ring_refresh(strips_shown[view]);
}

static void refresh_hidden(void) {
    ring_refresh(ALL_STRIPS);
}

static void for_each_view(void (*job)(void)) {
    view = first_served;
    ring_select(view);
    job();
    if (view_count > 1) {
        view ^= 1;
        ring_select(view);
        job();
    }
}

// In order of need: the edges that scrolling uncovers, changed cells, what is out of view, water.
void view_update(void) {
    if (view_count > 1) {
        first_served ^= 1;
    }
    moved = 0;
    ring_budget = STRIPS_IN_VIEW;
    for_each_view(scroll);
    if (moved) {
        arrange_bands();
    }
    if (ring_budget <= STRIPS_IN_VIEW - STRIPS_AT_LEISURE) {
        return;
    }

    ring_budget -= STRIPS_IN_VIEW - STRIPS_AT_LEISURE;
    if (changes_read != command.changes.written) {
        read_changes();
        return;
    }
    for_each_view(refresh_shown);
    for_each_view(refresh_hidden);
    if (ring_budget) {
        looks_animate();
    }
}

void view_close(void) {
    bands_begin();
}
