#include "screens/command/view.h"

#include <string.h>

#include "nes/bands.h"
#include "nes/frame.h"
#include "nes/vram.h"
#include "rules/command/command.h"
#include "screens/command/view_looks.h"
#include "screens/command/view_parts.h"
#include "screens/command/view_sky.h"

// Strips that may be drawn in a frame, what scrolling takes included. Two views have less time.
#define STRIPS_FOR_ONE_VIEW 11
#define STRIPS_FOR_TWO_VIEWS 7
#define STRIPS_AHEAD 2        // just out of view
#define MOST_FRAMES_PUT_OFF 3 // and then scrolling waits for them
// The sky has one frame in so many.
#define SKY_FRAMES 4
#define BUSY_SKY_FRAMES 16

RING_RAM_BEGIN
Rings rings;
RING_RAM_END
uint8_t view_count;
uint8_t view_height;
uint8_t view_top[MAX_VIEWS];
uint8_t view_sides[MAX_VIEWS];
uint8_t view_mine_looks[MAX_VIEWS * MAX_MINES];
uint8_t view_mine;
uint8_t changes_read;
static uint8_t first_served; // the views take turns at the budget
static uint8_t last_view;
static uint8_t is_hurried;
static uint8_t frames_put_off; // since changed cells last had their way

static void share_rows(void) {
    const uint8_t rows = RING_ROWS / view_count;
    memset(&rings, 0, sizeof rings);
    memset(rings.holds, NO_ROW, RING_ROWS);
    ring_strip_turn = ring_row_turn = 0;
    rings.end_row[0] = rings.first_row[1] = rows;
    rings.end_row[1] = RING_ROWS;
    vram_fill(VRAM_NAMETABLE_0 + VRAM_ATTRIBUTES, 0, ATTRIBUTE_BYTES / 2);
    vram_fill(VRAM_NAMETABLE_1 + VRAM_ATTRIBUTES, 0, ATTRIBUTE_BYTES / 2);
}

static uint16_t within(int16_t wanted, int16_t furthest) {
    if (wanted < (int16_t)view_nearest) {
        return view_nearest;
    }
    return wanted < furthest ? wanted : furthest;
}

static void draw_whole_view(void) {
    uint8_t row;
    view_furthest_x[ring_view] = command.level.width * CELL_PIXELS - VIEW_WIDTH - view_nearest;
    view_furthest_y[ring_view] = command.level.height * CELL_PIXELS - view_height - view_nearest;
    view_x[ring_view] = within(view_wanted_x[ring_view], view_furthest_x[ring_view]);
    view_y[ring_view] = within(view_wanted_y[ring_view], view_furthest_y[ring_view]);

    rings.strips_shown[ring_view] = ALL_STRIPS;
    for (row = view_y[ring_view] / 8; row <= (view_y[ring_view] + view_height - 1) / 8; ++row) {
        ring_budget = UINT8_MAX;
        ring_bring_row(row);
    }
    rings.strips_shown[ring_view] = view_five_strips_from[view_x[ring_view] / STRIP_PIXELS];
}

void view_lay_out(uint8_t count) {
    view_count = count;
    last_view = count - 1;
    first_served = 0;
    view_height = PICTURE_LINES / count;
    view_top[0] = count == 1 ? MARGIN_LINES + BAR_LINES : MARGIN_LINES;
    view_top[1] = LAST_BAR_LINE - view_height;
    changes_read = command.changes.written;
    share_rows();
}

void view_open(void) {
    frames_put_off = 0;
    // Frontier's numbers cannot be counted at the edge of its window.
    view_nearest = IS_FRONTIER ? CELL_PIXELS : 0;
    looks_load();
    sky_open();
    for (ring_view = 0; ring_view < view_count; ++ring_view) {
        draw_whole_view();
    }
    view_arrange_bands();
}

void view_restyle_mine(uint8_t look) {
    static const uint8_t STRIP_BITS[] = {0x01, 0x02, 0x04, 0x08, 0x10, 0x20, 0x40, 0x80};
    static uint8_t changed, piece, strips, strip;
    changed = look;
    strips = view_mine_looks[view_mine];
    view_mine_looks[view_mine] = changed;
    changed ^= strips;
    piece = (view_mine & (MAX_MINES - 1)) | BUILDING_PIECE(FIRST_MINE_SLOT);
    strip = command.pieces.x[piece];
    strips = STRIP_BITS[strip >> 5];
    ++strip;
    strips |= STRIP_BITS[strip >> 5];

    // The veins are in its upper two rows of tiles, and the door in its lower.
    ring_first_row = (command.pieces.y[piece] >> 2) & ~1;
    ring_last_row = ring_first_row + (changed & MINE_DOOR_MASK ? 3 : 1);
    if (changed <= MINE_DOOR_MASK) {
        ring_first_row += 2;
    }
    ring_view = view_mine / MAX_MINES;
    ring_mark_rows(strips);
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

static void draw_ahead(void) {
    static uint8_t strips;
    ring_budget = STRIPS_AHEAD;
    ring_view = first_served;
    strips = rings.strips_shown[ring_view];
    ring_refresh((uint8_t)(strips << 1) | (strips >> 1));
}

void view_begin(void) {
    view_moved = is_hurried = 0;
    ring_budget = frames_put_off < MOST_FRAMES_PUT_OFF ? STRIPS_IN_VIEW : 0;
    ring_tint_budget = TINTS_A_FRAME;
    if ((uint8_t)(command.changes.written - changes_read) > CHANGED_CELL_RING) {
        // More cells have changed than the rules remember.
        ring_mark_all(ALL_STRIPS);
        changes_read = command.changes.written;
    }
    // Frontier's longest slices leave a frame no time for them.
    if (band_line < VIEW_MIDDLE_LINE || !IS_FRONTIER) {
        rings_read_changes();
    }
    // Land is drawn as it now is, and would not join what has changed and is not yet marked.
    if (view_has_news() && !IS_FRONTIER) {
        view_hurry();
    }
}

void view_hold_back(void) {
    ring_budget = 0;
}

void view_hurry(void) {
    is_hurried = 1;
    ring_budget = ring_tint_budget = 0;
}

// After the edges that scrolling uncovers: the sky, changed cells, then what is just out of view,
// then a moving tile.
void view_finish(uint8_t may_ripple) {
    static uint8_t budget;
    if (view_moved) {
        view_arrange_bands();
    }
    ++frames_put_off;
    if (is_hurried || band_line >= VIEW_MIDDLE_LINE) {
        return;
    }
    first_served ^= last_view;
    budget = last_view ? STRIPS_FOR_TWO_VIEWS : STRIPS_FOR_ONE_VIEW;
    ring_budget += frames_put_off > MOST_FRAMES_PUT_OFF ? budget : budget - STRIPS_IN_VIEW;
    if (!last_view) {
        frames_put_off = 0; // or a long ripple in Frontier would stop the camera
    }
    if (!(may_ripple ? frame_clock % SKY_FRAMES : frame_clock % BUSY_SKY_FRAMES) && ring_budget &&
        sky_follow()) {
        --ring_budget;
    }
    if (!refresh_shown()) {
        ring_hem_fog();
        return;
    }
    frames_put_off = 0;
    if (ring_budget == budget) {
        draw_ahead();
        if (may_ripple && ring_budget == STRIPS_AHEAD) {
            looks_animate();
        }
    }
}

void view_close(void) {
    bands_begin();
}
