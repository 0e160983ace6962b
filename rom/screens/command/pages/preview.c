#include "screens/command/pages/preview.h"

#include <string.h>

#include "nes/frame.h"
#include "nes/palette.h"
#include "nes/sprites.h"
#include "rules/command/command.h"
#include "screens/command/pages/chart.h"
#include "screens/command/pages/fields.h"
#include "screens/command/pages/page.h"
#include "screens/command/pages/pavilion.h"
#include "screens/command/sheet.h"

#define CELL_PIXELS (PACES_PER_CELL / CHART_PACES_PER_PIXEL)
#define SHUFFLE_BEAT 0x40

typedef enum {
    MAP_OUTLINED,
    MAP_OPEN,
    MAP_FETCHED,
    MAP_DRAWN // a frame after its last row, which leaves no time for the landmarks
} MapStage;

static uint8_t stage, rows_drawn;

// The chart takes the colour of the page until it is whole.
void preview_begin(void) {
    memset(palette + CHART_COLOURS, palette[0], 4);
    palette_changed = 1;
    map_open_outline();
    stage = MAP_OUTLINED;
    rows_drawn = 0;
}

static void draw_some_chart(void) {
    if (stage == MAP_OUTLINED) {
        map_open();
        stage = MAP_OPEN;
    } else if (stage == MAP_OPEN) {
        map_fetch_runs();
        stage = MAP_FETCHED;
    } else if (stage == MAP_DRAWN) {
        pavilion_animate();
    } else if (rows_drawn == CHART_ROWS) {
        page_colour_chart();
        stage = MAP_DRAWN;
    } else {
        map_expand_row(2 * rows_drawn);
        map_expand_row(2 * rows_drawn + 1);
        chart_draw_row(rows_drawn, 0);
        ++rows_drawn;
    }
}

void preview_draw_some(void) {
    if (!fields_draw_some()) {
        draw_some_chart();
    }
}

void preview_finish(void) {
    while (stage != MAP_DRAWN) {
        preview_draw_some();
    }
}

static void put_landmark(uint8_t x, uint8_t y, uint8_t tile) {
    sprite_x = chart_left + x * CELL_PIXELS;
    sprite_y = chart_top + y * CELL_PIXELS;
    sprite_put(tile);
}

// A start that the seed deals may fall to either side, so it shows their colours by turns.
void preview_put_landmarks(void) {
    static uint8_t index, what;
    static const Placement *placement;
    if (stage != MAP_DRAWN) {
        return;
    }
    placement = command.level.placements;
    for (index = command.level.placement_count; index; --index, ++placement) {
        what = placement->what & (PLACE_BUILDING | PLACE_KIND_MASK);
        if (what == PLACE_BUILDING + BUILDING_MINE) {
            sprite_flags = PAINT_RED;
            put_landmark(placement->x, placement->y, CHART_TILE_MINE);
        } else if (what == PLACE_BUILDING + BUILDING_KEEP) {
            sprite_flags = placement->what & PLACE_SECOND_SIDE ? PAINT_RED : PAINT_BLUE;
            put_landmark(placement->x, placement->y, CHART_TILE_KEEP);
        }
    }
    for (index = 0; index < command.level.start_count; ++index) {
        sprite_flags = index & 1;
        if (!(command.level.options & MAP_STARTS_FIXED)) {
            sprite_flags ^= (frame_clock & SHUFFLE_BEAT) != 0;
        } else if (index == COMMAND_SIDES) {
            break;
        }
        put_landmark(command.level.start_x[index], command.level.start_y[index], CHART_TILE_KEEP);
    }
}
