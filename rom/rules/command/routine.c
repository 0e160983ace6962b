#include "rules/command/routine.h"

#include "rules/command/flood.h"
#include "rules/command/nearby.h"
#include "rules/command/route.h"
#include "rules/command/unit.h"

#ifndef __CC65__ // twins in routine.s

static void load_unit(void) {
    act_as(actor.piece);
    actor.job = command.units.job[actor.piece];
    actor.flags = command.units.flags[actor.piece];
    actor.target = command.units.target[actor.piece];
    actor.goal_x = command.units.goal_x[actor.piece];
    actor.goal_y = command.units.goal_y[actor.piece];
    actor.step_x = command.units.step_x[actor.piece];
    actor.step_y = command.units.step_y[actor.piece];
}

void save_unit(void) {
    command.units.job[actor.piece] = actor.job;
    command.units.flags[actor.piece] = actor.flags;
    command.units.target[actor.piece] = actor.target;
    command.units.timer[actor.piece] = actor.timer;
    command.units.goal_x[actor.piece] = actor.goal_x;
    command.units.goal_y[actor.piece] = actor.goal_y;
    command.units.step_x[actor.piece] = actor.step_x;
    command.units.step_y[actor.piece] = actor.step_y;
}

static uint8_t cells_to_step(void) {
    focus = (Point){actor.step_x, actor.step_y};
    return actor.flags & UNIT_WALKING ? CELL_OF(gap_to_focus()) : 0;
}

uint8_t is_mid_step(void) {
    return cells_to_step() == 1;
}

static uint8_t keeps_to_errand(void) {
    return !(actor.flags & (UNIT_BUMPED | UNIT_DETOUR)) && cells_to_step() >= 2;
}

// One who strikes a building still looks round for its defenders.
static uint8_t reloads(uint8_t watchful) {
    return actor.timer && (actor.flags & UNIT_BUSY) && command.pieces.kind[actor.target] &&
           (actor.target < MAX_UNITS || !watchful) && claim_spot();
}

static uint8_t rests(void) {
    return !(actor.flags & (uint8_t) ~(UNIT_FACES_LEFT | UNIT_HAS_GOLD | UNIT_HAS_WOOD)) &&
           actor.x == actor.goal_x && actor.y == actor.goal_y && claim_spot();
}

static uint8_t follows_field(void) {
    if (actor.kind == UNIT_CENTIPEDE || (actor.flags & UNIT_BUSY)) {
        return 0;
    }
    if (is_mid_step()) {
        return 1;
    }
    focus_on_goal();
    centre_focus();
    if (gap_to_focus() < 2 * PACES_PER_CELL || command.flood.phase == FLOOD_SURVEYED) {
        return 0;
    }
    const uint8_t field = field_for_focus();
    if (field == NO_FIELD || (~command.fields.status[field] & (FIELD_READY | FIELD_FRESH))) {
        return 0;
    }
    command.fields.last_used[field] = command.tick;
    slice_work += WORK_DESCEND;
    return descend(field);
}

// Clears `watchful` if it has done the searching.
static uint8_t is_routine(uint8_t *watchful) {
    if (actor.job > JOB_BREACH) {
        return actor.job == JOB_HARVEST ? keeps_to_errand() : actor.job == JOB_MINE && actor.timer;
    }
    if (actor.target != NO_PIECE) {
        return reloads(*watchful);
    }
    if (actor.job > JOB_ADVANCE) {
        return 0;
    }
    if (*watchful && actor.job != JOB_MOVE && actor.kind != UNIT_WORKER &&
        actor.kind != UNIT_CENTIPEDE) {
        *watchful = 0;
        actor.target = nearest_enemy();
        if (actor.target != NO_PIECE) {
            return 0;
        }
    }
    return actor.job == JOB_GUARD ? rests() : follows_field();
}

void unit_turn(uint8_t unit) {
    uint8_t watchful = unit & WATCHFUL;

    actor.piece = unit & (uint8_t)~WATCHFUL;
    actor.timer = command.units.timer[actor.piece];
    if (actor.timer) {
        command.units.timer[actor.piece] = --actor.timer;
    }
    if (!command.pieces.kind[actor.piece]) {
        return;
    }
    slice_work += WORK_ROUTINE;
    load_unit();
    if (!is_routine(&watchful)) {
        decide(watchful);
    }
    actor.flags &= (uint8_t)~UNIT_BUMPED;
    save_unit();
}

#endif
