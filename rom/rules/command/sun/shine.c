// The plane of light. Each source floods a window round it, a bit for each cell, and the windows
// are stamped on a new plane that replaces the old one all at once.
#include <string.h>

#include "rules/command/sun/chores.h"

#define WINDOW (2 * LIGHT_REACH + 2) // cells each way, for a source of up to 2x2; at most 16
#define ROWS (WINDOW + 1)            // the last stays empty

// Each row is two bytes, with the leftmost cell lowest.
#define LIT_LOW CHORE_ROOM
#define LIT_HIGH (LIT_LOW + ROWS)
#define CLEAR_LOW (LIT_HIGH + ROWS) // light passes on from these
#define CLEAR_HIGH (CLEAR_LOW + ROWS)
#define WINDOW_BYTES (4 * ROWS)

#define LEFT command.flood.from_x // of the window; either may be off the map
#define TOP command.flood.from_y
#define ROW command.flood.progress
#define WAVE command.flood.distance
#define ABOVE_LOW command.flood.head // what the row above passed on, before this wave
#define ABOVE_HIGH command.flood.tail

#define TICKS_A_SHIFT 64 // a mine goes dark after a whole one with nobody in it
#define ROWS_A_STEP 4
#define WORK_PASS_OVER 2
#define WORK_OPEN_WINDOW 26
#define WORK_READ_ROW 30
#define WORK_SPREAD_ROW 7
#define WORK_STAMP_ROW 18
#define WORK_SHOW 64

#define PASSES_LIGHT(kind) (!(kind) || (kind) == TERRAIN_WATER || (kind) == TERRAIN_VENT)

static const uint8_t BITS[MAX_MINES] = {0x01, 0x02, 0x04, 0x08, 0x10, 0x20, 0x40, 0x80};

static uint8_t low, high, at, y;

void watch_mines(void) {
    slice_work += WORK_SPOT;
    for (at = 0; at != MAX_MINES; ++at) {
        if (command.lights.glow[at]) {
            POWER.worked_mines |= BITS[at];
        }
    }
    low = POWER.worked_mines;
    if ((command.tick & (TICKS_A_SHIFT - 1)) < TICKS_PER_ROUND / 2) {
        POWER.worked_mines = 0;
    } else {
        low |= POWER.shining_mines;
    }
    if (low != POWER.shining_mines) {
        POWER.shining_mines = low;
        command.sun.stale |= STALE_LIGHT;
    }
}

void begin_light(void) {
    slice_work += WORK_WIPE_PLANE;
    memset(CHORE_PLANE, 0, FOG_SIDE_BYTES);
    POWER.source = 0;
    POWER.chore = CHORE_SEEK_LIGHT;
}

static void open_window(void) {
    slice_work += WORK_OPEN_WINDOW;
    memset(CHORE_ROOM, 0, WINDOW_BYTES);
    LEFT = (uint8_t)(BUILDING_LEFT(POWER.source) - LIGHT_REACH);
    TOP = (uint8_t)(BUILDING_TOP(POWER.source) - LIGHT_REACH);
    if (low == BUILDING_MINE) {
        LIT_LOW[LIGHT_REACH] = LIT_LOW[LIGHT_REACH + 1] = 3 << LIGHT_REACH;
    } else {
        LIT_LOW[LIGHT_REACH] = 1 << LIGHT_REACH;
    }
    ROW = 1;
    POWER.chore = CHORE_READ_WINDOW;
}

// Half a side's slots a step.
void seek_light(void) {
    do {
        slice_work += WORK_PASS_OVER;
        if (POWER.source == BUILDING_SLOTS) {
            POWER.chore = CHORE_SHOW_LIGHT;
            return;
        }
        low = BUILDING_KIND(POWER.source);
        if (low == BUILDING_LAMP ? POWER.grid[POWER.source] & POWER_FED
                                 : low == BUILDING_MINE &&
                                       POWER.shining_mines & BITS[POWER.source & (MAX_MINES - 1)]) {
            open_window();
            return;
        }
    } while (++POWER.source & 15);
}

// No light goes on from the window's rim, so that is not read.
void read_window(void) {
    static const uint8_t *cells;
    static uint16_t clear;
    static uint8_t x;

    clear = 0;
    y = TOP;
    y += ROW;
    if (y < MAP_SIZE) {
        slice_work += WORK_READ_ROW;
        cells = command.level.cells + y * MAP_SIZE;
        for (x = (uint8_t)(LEFT + (WINDOW - 2)); x != LEFT; --x) {
            if (x < MAP_SIZE) {
                at = cells[x] & CELL_KIND_MASK;
                if (PASSES_LIGHT(at)) {
                    ++clear;
                }
            }
            clear += clear;
        }
    }
    low = (uint8_t)clear;
    low |= LIT_LOW[ROW]; // the source itself
    high = (uint8_t)(clear >> 8);
    CLEAR_LOW[ROW] = low;
    CLEAR_HIGH[ROW] = high;
    if (++ROW == WINDOW - 1) {
        WAVE = 1;
        ROW = LIGHT_REACH - 1;
        ABOVE_LOW = ABOVE_HIGH = 0;
        POWER.chore = CHORE_SPREAD_LIGHT;
    }
}

static void spread_in_row(void) {
    static uint8_t here_low, here_high, passed;

    slice_work += WORK_SPREAD_ROW;
    here_low = low = LIT_LOW[ROW];
    here_low &= CLEAR_LOW[ROW];
    here_high = high = LIT_HIGH[ROW];
    here_high &= CLEAR_HIGH[ROW];

    passed = (LIT_LOW + 1)[ROW];
    passed &= (CLEAR_LOW + 1)[ROW];
    low |= passed;
    low |= ABOVE_LOW;
    low |= (uint8_t)(here_low << 1);
    low |= here_low >> 1;
    if (here_high & 1) {
        low |= 0x80;
    }
    passed = (LIT_HIGH + 1)[ROW];
    passed &= (CLEAR_HIGH + 1)[ROW];
    high |= passed;
    high |= ABOVE_HIGH;
    high |= (uint8_t)(here_high << 1);
    high |= here_high >> 1;
    if (here_low & 0x80) {
        high |= 1;
    }
    LIT_LOW[ROW] = low;
    LIT_HIGH[ROW] = high;
    ABOVE_LOW = here_low;
    ABOVE_HIGH = here_high;
}

// Each wave reaches one row further up and down.
void spread_light(void) {
    y = (uint8_t)(WAVE + (LIGHT_REACH + 2));
    for (at = ROWS_A_STEP; at && ROW != y; --at, ++ROW) {
        spread_in_row();
    }
    if (ROW != y) {
        return;
    }
    if (WAVE == LIGHT_REACH) {
        ROW = 0;
        POWER.chore = CHORE_STAMP_WINDOW;
        return;
    }
    ROW = LIGHT_REACH;
    ROW -= ++WAVE;
    ABOVE_LOW = ABOVE_HIGH = 0;
}

// Columns off the map to the left or right all come to bytes beyond the plane.
static void stamp(uint8_t cells) {
    if (at < FOG_SIDE_BYTES) {
        y = cells;
        y |= CHORE_PLANE[at];
        CHORE_PLANE[at] = y;
    }
    at += MAP_SIZE;
}

void stamp_window(void) {
    static uint16_t left_part, right_part;

    y = TOP;
    y += ROW;
    if (y < MAP_SIZE) {
        slice_work += WORK_STAMP_ROW;
        at = LEFT & 7;
        left_part = (uint16_t)(LIT_LOW[ROW] << at);
        right_part = (uint16_t)(LIT_HIGH[ROW] << at);
        right_part |= left_part >> 8;
        at = (uint8_t)((LEFT & 0xF8) << 2);
        at |= y;
        stamp((uint8_t)left_part);
        stamp((uint8_t)right_part);
        stamp((uint8_t)(right_part >> 8));
    }
    if (++ROW == WINDOW) {
        ++POWER.source;
        POWER.chore = CHORE_SEEK_LIGHT;
    }
}

void show_light(void) {
    slice_work += WORK_SHOW;
    memcpy(command.fields.room.lent.light, CHORE_PLANE, FOG_SIDE_BYTES);
    ++POWER.light_version;
}
