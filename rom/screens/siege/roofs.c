#include "screens/siege/roofs.h"

#include "rules/siege/siege.h"
#include "screens/siege/marks.h"
#include "screens/siege/stage.h"
#include "screens/siege/terrain.h"

#define FLASH_FRAMES 9
#define HEAVY (FAMILY_SOIL | FAMILY_ROCK | FAMILY_WALL)

uint8_t roofs[SIEGE_COLUMNS];
static uint8_t first_hollows[SIEGE_COLUMNS]; // cells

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
    if (flash_frames) {
        flash_frames = 1;
        roofs_update();
    }
    for (column = 0; column < SIEGE_COLUMNS; ++column) {
        cell = column;
        find_roof();
    }
}

uint8_t roofs_is_hollow(uint8_t asked) {
    scratch = asked;
    column = SIEGE_COLUMN(scratch);
    return scratch >= first_hollows[column];
}

// Timber set in a floor of earth or stone hides a cellar, where a plank bridge has none.
static uint8_t is_hatch(void) {
    static uint8_t is_set;

    if (!(family() & FAMILY_WOOD) || column == 0 || column == SIEGE_COLUMNS - 1) {
        return 0;
    }
    --cell;
    is_set = family() & HEAVY;
    cell += 2;
    is_set = is_set && family() & HEAVY;
    --cell;
    return is_set;
}

void roofs_survey_column(uint8_t surveyed) {
    cell = column = surveyed;
    while (cell < SIEGE_CELLS && !(family() & HEAVY) && !is_hatch()) {
        cell += SIEGE_COLUMNS;
    }
    first_hollows[column] = cell;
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
    if (!(flash_frames | stage_shake) && (uint8_t)(bottom - top) > SIEGE_COLUMNS &&
        siege.room.cells[top] != CELL_FALLING) {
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
