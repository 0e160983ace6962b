#include "rules/command/map.h"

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

void change_footprint(uint8_t cell) {
    focus_on_actor();
    change_cell(cell);
    if ((actor.x & IN_CELL_MASK) == BIG_MIDDLE) {
        ++focus.x;
        change_cell(cell);
        ++focus.y;
        change_cell(cell);
        --focus.x;
        change_cell(cell);
    }
}
