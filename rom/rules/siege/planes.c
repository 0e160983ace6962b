// Light's work on whole planes. planes_6502.s is the cartridge's twin.
#include "rules/siege/light.h"

#ifndef __CC65__

void siege_locate(uint8_t cell) {
    siege_plane_byte = SIEGE_PLANE_BYTE(cell);
    siege_plane_bit = SIEGE_PLANE_BIT(cell);
}

void siege_chart_light(uint8_t cell) {
    const uint8_t byte = SIEGE_PLANE_BYTE(cell);
    uint8_t sources = 0, paths = 0;
    for (cell = (uint8_t)(byte * 8); SIEGE_PLANE_BYTE(cell) == byte; ++cell) {
        const uint8_t optics = siege_cell_optics[SIEGE_KIND(siege.room.cells[cell])];
        if (optics & CELL_GIVES_LIGHT)
            sources |= SIEGE_PLANE_BIT(cell);
        if (optics & CELL_PASSES_LIGHT)
            paths |= SIEGE_PLANE_BIT(cell);
    }
    siege.light[LIGHT_SOURCES][byte] = sources;
    siege.light_paths[byte] = paths;
}

static unsigned row_of(const uint8_t *plane, int row) {
    return (unsigned)(plane[row * SIEGE_PLANE_ROW] << 8 | plane[row * SIEGE_PLANE_ROW + 1]);
}

void siege_widen_light(uint8_t plane) {
    const uint8_t *inner = siege.light[plane + 1];
    unsigned above = 0, level = row_of(inner, 0) & row_of(siege.light_paths, 0);
    for (int row = 0; row < SIEGE_ROWS; row++) {
        const unsigned below =
            row + 1 < SIEGE_ROWS ? row_of(inner, row + 1) & row_of(siege.light_paths, row + 1) : 0;
        const unsigned lit = row_of(inner, row) | above | below | level << 1 | level >> 1;
        siege.light[plane][row * SIEGE_PLANE_ROW] = (uint8_t)(lit >> 8);
        siege.light[plane][row * SIEGE_PLANE_ROW + 1] = (uint8_t)lit;
        above = level;
        level = below;
    }
}

#endif
