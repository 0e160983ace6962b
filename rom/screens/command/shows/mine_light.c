#include "screens/command/shows/mine_light.h"

#include <string.h>

#include "screens/command/paint.h"
#include "screens/command/player.h"
#include "screens/command/shows/effects.h"
#include "screens/command/sight.h"

#define DOOR_DEPTH 4 // paces below the middle
#define MOTE_SPREAD 4
#define MINE_PIECES (MAX_UNITS + FIRST_MINE_SLOT)
#define THIRD_OF_LOADS 84

// The least percentage of light for each stage of the door after the first.
static const uint8_t STAGE_PERCENTS[MINE_DOOR_STAGES - 1] = {10, 35, 60, 85};

static uint8_t calm_ticks, busy_ticks, mote_ticks;
static uint8_t calm_dip, busy_dip; // whether the veins are at the low of their pulse
static uint8_t motes_due;          // a bit for each mine
static uint8_t mine, views, look;

void mine_light_open(void) {
    memset(view_mine_looks, (MINE_VEIN_STAGES - 1) * MINE_VEIN_STEP, sizeof view_mine_looks);
}

void mine_light_tick(void) {
    if (++calm_ticks >= command.lights.tuning.calm_pulse_ticks) {
        calm_ticks = 0;
        calm_dip ^= 1;
    }
    if (++busy_ticks >= command.lights.tuning.busy_pulse_ticks) {
        busy_ticks = 0;
        busy_dip ^= 1;
    }
    if (++mote_ticks >= command.lights.tuning.mote_ticks) {
        mote_ticks = 0;
        motes_due = UINT8_MAX;
    }
}

static void loose_mote(void) {
    static const uint8_t BITS[MAX_MINES] = {0x01, 0x02, 0x04, 0x08, 0x10, 0x20, 0x40, 0x80};
    static uint8_t bit;
    bit = BITS[mine];
    if ((uint8_t)(motes_due & bit) && !command.outcome) {
        motes_due ^= bit;
        effect_scatter(SHOW_MOTE, MOTE_SPREAD);
    }
}

static void choose_look(void) {
    static uint8_t percent, loads, veins;
    percent = command.lights.percent[mine];
    for (look = 0; look < MINE_DOOR_STAGES - 1 && STAGE_PERCENTS[look] <= percent; ++look) {
    }
    if (look >= MINE_DOOR_STAGES - 2) {
        loose_mote();
    }
    loads = (command.pieces.health + MINE_PIECES)[mine];
    if (!loads) {
        return;
    }
    veins = loads > 2 * THIRD_OF_LOADS ? 3 : loads > THIRD_OF_LOADS ? 2 : 1;
    veins -= look ? busy_dip : calm_dip;
    look += veins * MINE_VEIN_STEP;
}

// A view that is not watching keeps the veins that it last saw, and has no light.
static void show_look(uint8_t view) {
    static uint8_t before, now;
    view_mine = view ? mine + MAX_MINES : mine;
    before = view_mine_looks[view_mine];
    now = views & 1 ? look : before & ~MINE_DOOR_MASK;
    views >>= 1;
    if (now != before) {
        view_restyle_mine(now);
    }
}

void mine_light_update(void) {
    if (++mine == MAX_MINES || !(command.pieces.kind + MINE_PIECES)[mine]) {
        mine = 0;
    }
    paint_x = (command.pieces.x + MINE_PIECES)[mine];
    paint_y = (command.pieces.y + MINE_PIECES)[mine];
    paint_y += DOOR_DEPTH;
    views = views_watching();
    if (views) {
        choose_look();
    }
    show_look(0);
    if (seating != SEATS_ALONE) {
        show_look(1);
    }
}
