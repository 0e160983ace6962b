#include "rules/command/sun/chores.h"

#define REST_TICKS 6
#define LIGHT_REST_TICKS 48
#define WORK_DISPATCH 3

static uint8_t light_is_due(void) {
    return (command.sun.stale & STALE_LIGHT) && command.sun.hour >= HOUR_LIGHT &&
           !(command.level.options & MAP_NO_FOG) && !POWER.light_rest;
}

void plan_chores(void) {
    if (POWER.light_rest) {
        --POWER.light_rest;
    }
    if (command.flood.phase == FLOOD_LENT) {
        return;
    }
    POWER.chore = CHORE_CHOOSE; // even if the flood was taken away in the middle of one
    if (!HAS_POWER) {
        command.sun.stale &= (uint8_t)~STALE_GRIDS;
    }
    if (POWER.rest) {
        --POWER.rest;
    } else if ((command.sun.stale & STALE_GRIDS) || light_is_due()) {
        command.sun.stale |= WANTS_FLOOD;
    }
}

void end_chore(void) {
    command.flood.phase = FLOOD_IDLE;
    POWER.chore = CHORE_CHOOSE;
    POWER.rest = REST_TICKS;
}

// The light goes first, since its longer rest leaves the grids their turn.
static void choose(void) {
    if (light_is_due()) {
        command.sun.stale &= (uint8_t) ~(STALE_LIGHT | WANTS_FLOOD);
        begin_light();
    } else {
        command.sun.stale &= (uint8_t) ~(STALE_GRIDS | WANTS_FLOOD);
        CABLES_OFFERED = 0;
        POWER.source = 0;
        POWER.chore = CHORE_BEGIN_SIDE;
    }
}

static void finish_light(void) {
    show_light();
    POWER.light_rest = LIGHT_REST_TICKS;
    end_chore();
}

// By Chore.
static void (*const STEPS[CHORES])(void) = {
    choose, begin_side, seek_source,    follow_grid,    name_grids,     blow_cable,
    scorch, seek_light, work_on_window, work_on_window, work_on_window, finish_light};

void sun_work(void) {
    do {
        slice_work += WORK_DISPATCH;
        STEPS[POWER.chore]();
    } while (command.flood.phase == FLOOD_LENT && slice_work < LENT_WORK_LIMIT);
}
