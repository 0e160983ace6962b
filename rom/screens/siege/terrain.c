#include "screens/siege/terrain.h"

#include <string.h>

#include "nes/deadline.h"
#include "nes/palette.h"
#include "rules/siege/siege.h"
#include "screens/siege/column.h"
#include "screens/siege/roofs.h"
#include "screens/siege/sketch.h"

uint8_t terrain_frames_behind;
#ifndef BOARD_UNROM
uint8_t terrain_is_draft;
#endif

static uint8_t unsearched; // columns to pass before none is known to be touched

SIEGE_SCRATCH_BEGIN
static uint8_t is_touched[SIEGE_COLUMNS];
static uint8_t is_in_hand; // sketch_column is still to be painted
static uint8_t count;
SIEGE_SCRATCH_END

ZERO_PAGE_BEGIN
static uint8_t cell;
ZERO_PAGE_END

static void follow(void) {
    is_touched[sketch_column] = 0;
#ifndef BOARD_UNROM
    if (terrain_is_draft) {
        roofs_survey();
    }
#endif
    sketch_follow();
    roofs_follow();
}

void terrain_survey(uint8_t column) {
    sketch_column = column;
    roofs_flash_bottom = 0;
    roofs_survey();
    follow();
}

void terrain_repaint(uint8_t column) {
    sketch_column = column;
    memset(sketch_needs, SKETCH_NEED_SELF, sizeof sketch_needs);
    follow();
    column_paint(1);
    is_in_hand = 0;
}

void terrain_repaint_all(void) {
    sketch_column = SIEGE_COLUMNS;
    do {
        terrain_repaint(--sketch_column);
    } while (sketch_column);
}

void terrain_touch(uint8_t changed_cell) {
    is_touched[SIEGE_COLUMN(changed_cell)] = unsearched = SIEGE_COLUMNS;
}

uint8_t terrain_touch_changes(void) {
    count = 0;
    for (cell = 0; cell != SIEGE_CELLS; ++cell) {
        if (SIEGE_KIND(siege.room.cells[cell] ^ sketch[cell]) && cell != siege.exit_cell) {
            terrain_touch(cell);
            ++count;
        }
    }
    terrain_touch(siege.exit_cell);
    return count;
}

// Columns take turns, from right to left as the rules sweep them, so a busy one starves no other.
uint8_t terrain_paint_one(uint8_t must_finish) {
    if (!must_finish && !deadline_ahead()) {
        return 0;
    }
    while (!is_in_hand) {
        if (!unsearched) {
            return 0;
        }
        --unsearched;
        sketch_column = SIEGE_COLUMN(sketch_column - 1);
        is_in_hand = is_touched[sketch_column];
    }
    if (is_touched[sketch_column]) {
        follow();
    }
    if (!column_paint(must_finish)) {
        return 0;
    }
    is_in_hand = terrain_frames_behind = 0;
    return 1;
}

void terrain_paint(void) {
    if (roofs_flash_is_over()) {
        terrain_touch(roofs_flash_top);
    }
    while (terrain_paint_one(palette_brightness == 0)) {
    }
    ++terrain_frames_behind;
    if (!(is_in_hand | unsearched)) {
        terrain_frames_behind = 0;
    }
}
