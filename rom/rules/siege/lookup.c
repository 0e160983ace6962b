// The small questions that every rule asks of the grid. lookup_6502.s is the cartridge's twin.
#include "rules/siege/grid.h"

#ifndef __CC65__

uint8_t siege_kind_of(uint8_t cell) {
    return cell < SIEGE_CELLS ? SIEGE_KIND(siege.room.cells[cell]) : CELL_BEDROCK;
}

uint8_t siege_flags_of(uint8_t cell) {
    return siege_cell_flags[siege_kind_of(cell)];
}

uint8_t siege_left_of(uint8_t cell) {
    return SIEGE_COLUMN(cell) == 0 ? SIEGE_OUTSIDE : (uint8_t)(cell - 1);
}

uint8_t siege_right_of(uint8_t cell) {
    return SIEGE_COLUMN(cell) == SIEGE_COLUMNS - 1 ? SIEGE_OUTSIDE : (uint8_t)(cell + 1);
}

uint8_t siege_cell_at(uint8_t x) {
    return SIEGE_CELL(x / SIEGE_CELL_SIZE, siege_probe_y / SIEGE_CELL_SIZE);
}

#endif
