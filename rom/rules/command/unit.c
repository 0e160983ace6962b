#include "rules/command/unit.h"

#include "rules/command/builder.h"
#include "rules/command/centipede.h"
#include "rules/command/combat.h"
#include "rules/command/map.h"
#include "rules/command/mystic.h"
#include "rules/command/nearby.h"
#include "rules/command/route.h"
#include "rules/command/routine.h"
#include "rules/command/sun/sun.h"
#include "rules/command/wall.h"
#include "rules/command/worker.h"

static uint8_t side;

uint8_t add_unit(uint8_t owner, uint8_t kind) {
    static uint8_t unit, health;

    unit = FIRST_UNIT(owner);
    while (command.pieces.kind[unit] || command.units.timer[unit]) {
        if (!(++unit & (UNITS_PER_SIDE - 1))) {
            return 0;
        }
    }
    actor.piece = unit;
    actor.kind = kind;
    actor.x = focus.x;
    actor.y = focus.y;
    actor.flags = 0;
    actor.timer = 0;
    health = unit_info(actor.kind)->health;
    command.pieces.kind[unit] = actor.kind;
    command.pieces.x[unit] = actor.x;
    command.pieces.y[unit] = actor.y;
    command.pieces.health[unit] = health;
    command.units.plague[unit] = 0;
    take_post();
    save_unit();
    ++command.live_units;
    return 1;
}

void kill_unit(void) {
    slice_work += WORK_DEED;
    report(COMMAND_EVENT_DEATH, actor.kind);
    if (actor.kind == UNIT_CENTIPEDE) {
        unload(actor.piece);
    }
    if (command.magic.knot.phase != KNOT_NONE) {
        KNOT_KIND[actor.piece] |= KNOT_HAS_FALLEN;
    }
    command.pieces.kind[actor.piece] = UNIT_NONE;
    command.pieces.health[actor.piece] = 0;
    command.units.flags[actor.piece] = 0;
    command.units.timer[actor.piece] = MOURNING_TURNS;
    command.units.step_x[actor.piece] = actor.x;
    command.units.step_y[actor.piece] = actor.y;
    side = SIDE_OF(actor.piece);
    --command.sides.population[side];
    --command.live_units;
    if (command.tallies.units_lost[side] != UINT8_MAX) {
        ++command.tallies.units_lost[side];
    }
}

uint8_t has_arrived(void) {
    static uint8_t gap;

    gap = gap_to_focus();
    return gap <= CELL_MIDDLE || (gap <= CELL_MIDDLE + PACES_PER_CELL && !IS_OPEN(cell_at_focus()));
}

void give_up(uint8_t job) {
    actor.job = job;
    actor.target = NO_PIECE;
    goal_from_focus();
    report(COMMAND_EVENT_NO_WAY, 0);
}

static void march(void) {
    if (is_mid_step()) {
        return;
    }
    focus_on_goal();
    centre_focus();
    if (has_arrived()) {
        take_post();
    } else if (travel()) {
        return;
    } else if (actor.job == JOB_MOVE) {
        give_up(JOB_MOVE);
    } else {
        break_through_or_give_up();
    }
}

// A post that another unit holds moves aside, which is how a crowd spreads out.
void keep_post(void) {
    focus_on_goal();
    if (gap_to_focus() < PACES_PER_SPOT) {
        actor.flags &= (uint8_t)~UNIT_DETOUR;
        step_to_focus();
        hold_spot();
        actor.goal_x = actor.step_x;
        actor.goal_y = actor.step_y;
    } else if (actor.flags & UNIT_BUMPED) {
        actor.job = JOB_MOVE;
    } else {
        step_to_focus();
    }
}

static void guard_turn(void) {
    if (!fight()) {
        keep_post();
    }
}

static void march_turn(void) {
    if (!fight()) {
        march();
    }
}

static void attack_turn(void) {
    if (!fight() && actor.job == JOB_ATTACK) {
        take_post();
    }
}

static void breach_turn(void) {
    if (!fight()) {
        actor.job = JOB_ADVANCE;
        actor.flags &= (uint8_t)~UNIT_DETOUR;
    }
}

// By Job.
static void (*const TURNS[JOBS_END])(void) = {guard_turn,  march_turn,   march_turn, attack_turn,
                                              breach_turn, harvest_turn, build_turn, board_turn,
                                              cast_turn,   cast_turn,    cast_turn,  feed_turn,
                                              ride_turn,   mine_turn,    cut_turn,   defuse_turn};

void decide(uint8_t watchful) {
    slice_work += WORK_TURN;
    if (IS_FLARING && IS_MACHINE(actor.kind)) {
        actor.flags &= (uint8_t)~UNIT_BUSY;
    } else if (actor.kind == UNIT_CENTIPEDE) {
        centipede_turn();
    } else {
        if (watchful && actor.job <= JOB_BREACH && actor.job != JOB_MOVE) {
            look_for_enemy();
        }
        actor.flags &= (uint8_t)~UNIT_BUSY;
        TURNS[actor.job]();
    }
}
