// The small questions that every rule asks of the grid. lookup_6502.s is the cartridge's twin.
#include "rules/siege/sweep.h"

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

uint8_t siege_is_open_to_site(uint8_t cell) {
    for (; cell != siege_site; cell = (uint8_t)(cell < siege_site ? cell + 1 : cell - 1)) {
        if (siege_flags_of(cell) & CELL_IS_SOLID)
            return 0;
    }
    return 1;
}

uint8_t siege_seek_restless(void) {
    while (siege_site > 0 && siege_effort > 0) {
        const uint8_t contents = siege.room.cells[--siege_site];
        --siege_effort;
        if (!(siege_flags_of(siege_site) & CELL_IS_RESTLESS))
            continue;
        if (contents == CELL_MASONRY && !siege.sweep_tests)
            continue;
        if (contents != CELL_MASONRY || !(siege_flags_of(BELOW(siege_site)) & CELL_IS_SUPPORT))
            return contents;
        --siege_effort;
    }
    return CELL_AIR;
}

#endif
