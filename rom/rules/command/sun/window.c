#include "rules/command/sun/window.h"

#ifndef __CC65__ // twins in window.s

static unsigned get_row(const uint8_t *lows, int row) {
    return (unsigned)(lows[row] | lows[WINDOW_ROWS + row] << 8);
}

static void set_row(uint8_t *lows, int row, unsigned cells) {
    lows[row] = (uint8_t)cells;
    lows[WINDOW_ROWS + row] = (uint8_t)(cells >> 8);
}

static int is_clear(uint8_t x, uint8_t y) {
    if (x >= MAP_SIZE || y >= MAP_SIZE) {
        return 0;
    }
    const int kind = command.level.cells[y * MAP_SIZE + x] & CELL_KIND_MASK;
    return kind == TERRAIN_GRASS || kind == TERRAIN_WATER || kind == TERRAIN_VENT;
}

void read_window(void) {
    for (int row = 1; row < WINDOW - 1; ++row) {
        unsigned clear = get_row(LIT_LOW, row);
        for (int column = 1; column < WINDOW - 1; ++column) {
            if (is_clear((uint8_t)(WINDOW_LEFT + column), (uint8_t)(WINDOW_TOP + row))) {
                clear |= 1u << column;
            }
        }
        set_row(CLEAR_LOW, row, clear);
    }
}

static unsigned passed_on(int row) {
    return get_row(LIT_LOW, row) & get_row(CLEAR_LOW, row);
}

// Each wave reaches one row further up and down.
void flood_window(void) {
    for (int wave = 1; wave <= LIGHT_REACH; ++wave) {
        unsigned above = 0;
        for (int row = LIGHT_REACH - wave; row < LIGHT_REACH + 2 + wave; ++row) {
            const unsigned here = passed_on(row);
            set_row(LIT_LOW, row,
                    get_row(LIT_LOW, row) | above | here << 1 | here >> 1 | passed_on(row + 1));
            above = here;
        }
    }
}

void stamp_window(void) {
    for (int row = 0; row < WINDOW; ++row) {
        for (int column = 0; column < WINDOW; ++column) {
            const uint8_t x = (uint8_t)(WINDOW_LEFT + column), y = (uint8_t)(WINDOW_TOP + row);
            if (x < MAP_SIZE && y < MAP_SIZE && (get_row(LIT_LOW, row) >> column & 1)) {
                CHORE_PLANE[FOG_BYTE(0, x, y)] |= (uint8_t)FOG_MASK(x);
            }
        }
    }
}

#endif
