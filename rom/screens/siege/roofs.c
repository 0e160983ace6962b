#include "screens/siege/roofs.h"

#include "rules/siege/siege.h"
#include "screens/siege/kinds.h"
#include "screens/siege/sketch.h"
#include "screens/siege/stage.h"

#define FLASH_FRAMES 9
#define HEAVY (FAMILY_SOIL | FAMILY_ROCK | FAMILY_WALL)

uint8_t roofs[SIEGE_COLUMNS];
uint8_t roofs_flash_top;
uint8_t roofs_flash_bottom;
static uint8_t flash_frames;

ZERO_PAGE_BEGIN
static uint8_t cell;
static uint8_t kind, is_set;
static uint8_t top, bottom; // rows
ZERO_PAGE_END

static uint8_t family(void) {
    kind = SIEGE_KIND(siege.room.cells[cell]);
    return kind_families[kind];
}

// Timber set in a floor of earth or stone hides a cellar, where a plank bridge has none.
static uint8_t is_hatch(void) {
    if (!(family() & FAMILY_WOOD) || sketch_column == 0 || sketch_column == SIEGE_COLUMNS - 1) {
        return 0;
    }
    --cell;
    is_set = family() & HEAVY;
    cell += 2;
    is_set = is_set && family() & HEAVY;
    --cell;
    return is_set;
}

void roofs_survey(void) {
    cell = sketch_column;
    while (cell < SIEGE_CELLS && !(family() & HEAVY) && !is_hatch()) {
        cell += SIEGE_COLUMNS;
    }
    sketch_hollow(cell);
}

static void need_rows(void) {
    for (; top < bottom; ++top) {
        sketch_needs[top] |= SKETCH_NEED_SELF;
    }
}

// A roof that falls takes the back wall down with it. Stone from above it is no roof.
static void find_roof(void) {
    cell = sketch_column;
    for (bottom = 0; bottom != SIEGE_ROWS; ++bottom) {
        kind = SIEGE_KIND(sketch[cell]);
        if (kind != CELL_AIR &&
            (!(kind_families[kind] & FAMILY_OPEN) || (kind == CELL_FALLING && bottom >= top))) {
            break;
        }
        cell += SIEGE_COLUMNS;
    }
}

void roofs_follow(void) {
    if (roofs_flash_bottom && !flash_frames && SIEGE_COLUMN(roofs_flash_top) == sketch_column) {
        top = SIEGE_ROW(roofs_flash_top);
        bottom = SIEGE_ROW(roofs_flash_bottom);
        need_rows();
        roofs_flash_bottom = 0;
    }
    top = roofs[sketch_column];
    find_roof();
    roofs[sketch_column] = bottom;
    if (bottom < top) {
        bottom = top;
        top = roofs[sketch_column];
    }
    ++top;
    // One flash at a time, and none in a collapse, so that nothing strobes.
    if (top < bottom && !(roofs_flash_bottom | stage_shake) && kind != CELL_FALLING &&
        siege.phase != PHASE_WAITING && siege.room.sky != SKY_NIGHT) {
        roofs_flash_top = SIEGE_CELL(sketch_column, top);
        roofs_flash_bottom = SIEGE_CELL(0, bottom);
        flash_frames = FLASH_FRAMES;
    }
    need_rows();
}

uint8_t roofs_flash_is_over(void) {
    return flash_frames && !--flash_frames;
}
