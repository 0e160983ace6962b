// The plane of light. Each source floods a window round it, a bit for each cell, and the windows
// are stamped on a new plane that replaces the old one all at once.
#include <string.h>

#include "rules/command/sun/window.h"

#define TICKS_A_SHIFT 64 // a mine goes dark after a whole one with nobody in it
#define SLOTS_A_STEP 16
#define WORK_PASS_OVER 3
#define WORK_OPEN_WINDOW 26
#define WORK_WINDOW 110
#define WORK_SHOW 56

static const uint8_t BITS[MAX_MINES] = {0x01, 0x02, 0x04, 0x08, 0x10, 0x20, 0x40, 0x80};

static uint8_t kind;

void watch_mines(void) {
    static uint8_t mine, shining;

    slice_work += WORK_SPOT;
    for (mine = 0; mine != MAX_MINES; ++mine) {
        if (command.lights.glow[mine]) {
            POWER.worked_mines |= BITS[mine];
        }
    }
    shining = POWER.worked_mines;
    if ((command.tick & (TICKS_A_SHIFT - 1)) < TICKS_PER_ROUND / 2) {
        POWER.worked_mines = 0;
    } else {
        shining |= POWER.shining_mines;
    }
    if (shining != POWER.shining_mines) {
        POWER.shining_mines = shining;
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
    WINDOW_LEFT = (uint8_t)(BUILDING_LEFT(POWER.source) - LIGHT_REACH);
    WINDOW_TOP = (uint8_t)(BUILDING_TOP(POWER.source) - LIGHT_REACH);
    if (kind == BUILDING_MINE) {
        LIT_LOW[LIGHT_REACH] = LIT_LOW[LIGHT_REACH + 1] = 3 << LIGHT_REACH;
    } else {
        LIT_LOW[LIGHT_REACH] = 1 << LIGHT_REACH;
    }
    POWER.chore = CHORE_READ_WINDOW;
}

void seek_light(void) {
    do {
        slice_work += WORK_PASS_OVER;
        if (POWER.source == BUILDING_SLOTS) {
            POWER.chore = CHORE_SHOW_LIGHT;
            return;
        }
        kind = BUILDING_KIND(POWER.source);
        if (kind == BUILDING_LAMP
                ? POWER.grid[POWER.source] & POWER_FED
                : kind == BUILDING_MINE &&
                      POWER.shining_mines & BITS[POWER.source & (MAX_MINES - 1)]) {
            open_window();
            return;
        }
    } while (++POWER.source & (SLOTS_A_STEP - 1));
}

void work_on_window(void) {
    slice_work += WORK_WINDOW;
    if (POWER.chore == CHORE_READ_WINDOW) {
        read_window();
        POWER.chore = CHORE_FLOOD_WINDOW;
    } else if (POWER.chore == CHORE_FLOOD_WINDOW) {
        flood_window();
        POWER.chore = CHORE_STAMP_WINDOW;
    } else {
        stamp_window();
        ++POWER.source;
        POWER.chore = CHORE_SEEK_LIGHT;
    }
}

void show_light(void) {
    slice_work += WORK_SHOW;
    memcpy(command.fields.room.lent.light, CHORE_PLANE, FOG_SIDE_BYTES);
}
