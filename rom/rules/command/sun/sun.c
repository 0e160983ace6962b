// The hours, the flares, and when each of the other parts has its turn.
#include <string.h>

#include "rules/command/sun/chores.h"
#include "rules/command/sun/round.h"

#define WORK_SUN 12
#define TICKS_PER_SIDE (TICKS_PER_ROUND / COMMAND_SIDES)
#define MINE_WATCH_TICK 8

static void tell_darkness(void) {
    command.sun.dark = IS_NIGHT && !(command.level.options & MAP_NO_FOG) ? DARK : 0;
}

// What was lit last night must not show when this one falls.
static void pass_hour(void) {
    command.sun.ticks = 0;
    if (++command.sun.hour == HOUR_LIGHT) {
        command.sun.stale |= STALE_LIGHT;
    }
    tell_darkness();
}

static void wait_for_flare(void) {
    command.sun.flare = FLARE_NONE;
    POWER.flare_seconds = (uint8_t)((roll() & WAIT_SPREAD) + FLARE_WAIT_SECONDS);
}

static void count_down_to_flare(void) {
    if ((command.sun.flare == FLARE_NONE && command.sun.hour >= HOUR_DUSK) ||
        --POWER.flare_seconds) {
        return;
    }
    if (IS_FLARING) {
        wait_for_flare();
    } else {
        ++command.sun.flare;
        POWER.flare_seconds = IS_FLARING ? FLARE_SECONDS : FLARE_WARNING_SECONDS;
    }
    actor.piece = 0;
    report(COMMAND_EVENT_FLARE, command.sun.flare);
}

void sun_tick(void) {
    slice_work += WORK_SUN;
    if ((command.level.options & MAP_SUN) && ++command.sun.ticks == TICKS_PER_HOUR) {
        pass_hour();
    }
    if ((command.level.options & MAP_FLARES) && !command.clock.ticks) {
        count_down_to_flare();
    }
    if (!(command.tick & (TICKS_PER_SIDE - 1))) {
        begin_round(FIRST_UNIT(command.tick & TICKS_PER_SIDE));
    } else if ((command.tick & (TICKS_PER_SIDE - 1)) == MINE_WATCH_TICK) {
        watch_mines();
    }
    if (POWER.round_phase != ROUND_OVER) {
        continue_round();
    }
    plan_chores();
}

static void do_chores_now(void) {
    POWER.rest = 0;
    plan_chores();
    if (command.sun.stale & WANTS_FLOOD) {
        command.flood.phase = FLOOD_LENT;
        do {
            slice_work = 0;
            sun_work();
        } while (command.flood.phase == FLOOD_LENT);
    }
}

static void do_round_now(uint8_t first) {
    begin_round(first);
    do {
        continue_round();
    } while (POWER.round_phase != ROUND_OVER);
}

// A map's own grids are at work from the first tick, with their batteries full.
void sun_begin(void) {
    static uint8_t slot;

    for (slot = 0; slot != BUILDING_SLOTS; ++slot) {
        if (BUILDING_KIND(slot) == BUILDING_BATTERY) {
            BATTERY_CHARGE(slot) = BATTERY_CAPACITY;
        }
    }
    memset(POWER.main_grid, NO_GRID, sizeof POWER.main_grid);
    if (command.level.options & MAP_SURGES) {
        POWER.surge_wait[0] = draw_surge_wait();
        POWER.surge_wait[1] = draw_surge_wait();
    }
    if (command.level.options & MAP_FLARES) {
        wait_for_flare();
    }
    tell_darkness();
    command.sun.stale = STALE_GRIDS;
    do_chores_now();
    do_round_now(FIRST_UNIT(0));
    do_round_now(FIRST_UNIT(1));
    do_chores_now();
}
