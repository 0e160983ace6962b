#include "rules/command/map.h"

#include "rules/command/fog.h"

#ifndef __CC65__ // twins in map.s

uint8_t *cell_address(void) {
    return &command.level.cells[CELL_OF(focus.y) * MAP_SIZE + CELL_OF(focus.x)];
}

uint8_t cell_at_focus(void) {
    return *cell_address();
}

void change_cell(uint8_t cell) {
    const uint8_t entry = command.changes.written++ & (CHANGED_CELL_RING - 1);
    command.changes.x[entry] = CELL_OF(focus.x);
    command.changes.y[entry] = CELL_OF(focus.y);
    *cell_address() = cell;
}

#endif

uint8_t mine_at_focus(void) {
    static uint8_t slot;

    slot = cell_at_focus();
    if (!(slot & CELL_IS_BUILDING)) {
        return NO_PIECE;
    }
    slot &= CELL_SLOT_MASK;
    return BUILDING_KIND(slot) == BUILDING_MINE ? BUILDING_PIECE(slot) : NO_PIECE;
}

uint8_t focus_beside(uint8_t terrain) {
    static Point from;
    static uint8_t direction;

    slice_work += WORK_UPHEAVAL;
    from.x = focus.x;
    from.y = focus.y;
    for (direction = 0; direction < DIRECTIONS; ++direction) {
        if (shift_focus(direction) && (cell_at_focus() & CELL_KIND_MASK) == terrain) {
            return 1;
        }
        focus.x = from.x;
        focus.y = from.y;
    }
    return 0;
}

static uint8_t new_cell, watchers;

static void change_and_show(void) {
    change_cell(new_cell);
    watchers |= watchers_of_focus();
}

uint8_t change_footprint(uint8_t cell) {
    new_cell = cell;
    watchers = 0;
    focus_on_actor();
    change_and_show();
    if ((actor.x & IN_CELL_MASK) == BIG_MIDDLE) {
        ++focus.x;
        change_and_show();
        ++focus.y;
        change_and_show();
        --focus.x;
        change_and_show();
    }
    return watchers;
}
