#include "screens/siege/roofs.h"

#include "rules/siege/siege.h"
#include "screens/siege/marks.h"
#include "screens/siege/stage.h"
#include "screens/siege/terrain.h"

#define FLASH_FRAMES 9
#define HEAVY (FAMILY_SOIL | FAMILY_ROCK | FAMILY_WALL)

static const uint8_t bits[] = {0x80, 0x40, 0x20, 0x10, 0x08, 0x04, 0x02, 0x01};

uint8_t roofs[SIEGE_COLUMNS];
static uint8_t hollows[SIEGE_CELLS / 8];

// The flashing cells lie strictly between these two of one column.
static uint8_t flash_top;
static uint8_t flash_bottom;
static uint8_t flash_frames;

ZERO_PAGE_BEGIN
static uint8_t cell;
static uint8_t column;
static uint8_t scratch;
ZERO_PAGE_END

static uint8_t family(void) {
    scratch = SIEGE_KIND(siege.room.cells[cell]);
    return terrain_families[scratch];
}

// Moves `cell` down to the column's roof.
static void find_roof(void) {
    while (cell < SIEGE_CELLS && family() & FAMILY_OPEN) {
        cell += SIEGE_COLUMNS;
    }
    scratch = SIEGE_ROW(cell);
    roofs[column] = scratch;
}

void roofs_find(void) {
    flash_frames = 0;
    for (column = 0; column < SIEGE_COLUMNS; ++column) {
        cell = column;
        find_roof();
    }
}

uint8_t roofs_is_hollow(uint8_t asked) {
    scratch = asked;
    column = scratch & 7;
    scratch >>= 3;
    scratch = hollows[scratch];
    return scratch & bits[column];
}

static void make_hollow(void) {
    column = cell & 7;
    scratch = bits[column];
    column = cell >> 3;
    scratch |= hollows[column];
    hollows[column] = scratch;
}

// A stretch of a row between two walls is hollow where it has earth or stone overhead, if most of
// it has. So a cellar is hollow, and the field under a gatehouse or a plank is not. While the
// survey lasts, `roofs` only notes which columns have something heavy overhead.
void roofs_survey_row(uint8_t row) {
    static uint8_t first, end, row_end;
    static int8_t cover;

    cell = SIEGE_CELL(0, row);
    if (cell == 0) {
        for (column = 0; column < SIEGE_COLUMNS; ++column) {
            roofs[column] = 0;
        }
    }
    column = cell >> 3;
    hollows[column] = 0;
    (hollows + 1)[column] = 0;
    row_end = cell + SIEGE_COLUMNS;
    while (cell < row_end) {
        first = cell;
        for (cover = 0; cell != row_end && !(family() & HEAVY); ++cell) {
            column = SIEGE_COLUMN(cell);
            if (roofs[column]) {
                ++cover;
            } else {
                --cover;
            }
        }
        end = cell;
        if (cover > 0) {
            for (cell = first; cell != end; ++cell) {
                column = SIEGE_COLUMN(cell);
                if (roofs[column]) {
                    make_hollow();
                }
            }
        }
        if (cell != row_end) {
            column = SIEGE_COLUMN(cell);
            roofs[column] = 1;
            make_hollow();
        }
        ++cell;
    }
}

// Marks the cells from below `cell` to above `bottom`.
static void mark_down_to(uint8_t bottom) {
    scratch = bottom;
    for (cell += SIEGE_COLUMNS; cell < scratch; cell += SIEGE_COLUMNS) {
        marks_add(cell);
    }
}

void roofs_touch(uint8_t changed_cell) {
    static uint8_t top, bottom;

    top = cell = changed_cell;
    column = SIEGE_COLUMN(cell);
    bottom = SIEGE_CELL(column, roofs[column]);
    if (top > bottom) {
        return;
    }
    if (top == bottom) {
        find_roof();
        bottom = cell;
    } else if (family() & FAMILY_OPEN) {
        return;
    } else {
        find_roof();
    }
    cell = top;
    mark_down_to(bottom);
    // One flash at a time, and none in a collapse, so that nothing strobes.
    if (!(flash_frames | stage_shake) && (uint8_t)(bottom - top) > SIEGE_COLUMNS) {
        flash_top = top;
        flash_bottom = bottom;
        flash_frames = FLASH_FRAMES;
    }
}

uint8_t roofs_is_flashing(uint8_t asked) {
    scratch = asked;
    return flash_frames && scratch > flash_top && scratch < flash_bottom &&
           SIEGE_COLUMN(scratch ^ flash_top) == 0;
}

void roofs_update(void) {
    if (flash_frames && --flash_frames == 0) {
        cell = flash_top;
        mark_down_to(flash_bottom);
    }
}
