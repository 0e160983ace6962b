#include "rules/command/unit.h"

#include "rules/command/combat.h"
#include "rules/command/map.h"
#include "rules/command/nearby.h"
#include "rules/command/route.h"
#include "rules/command/worker.h"

// A dead unit's place stays free until all who were after it have had a turn to notice.
#define MOURNING_TURNS 2

static uint8_t side;

static void load_unit(void) {
    actor.x = command.pieces.x[actor.piece];
    actor.y = command.pieces.y[actor.piece];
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

uint8_t add_unit(uint8_t owner, uint8_t kind) {
    static uint8_t unit, health;

    unit = owner ? SECOND_SIDE_BIT : 0;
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
    take_post();
    save_unit();
    ++command.live_units;
    return 1;
}

void kill_unit(void) {
    slice_work += WORK_DEED;
    report(COMMAND_EVENT_DEATH, actor.kind);
    command.pieces.kind[actor.piece] = UNIT_NONE;
    command.pieces.health[actor.piece] = 0;
    command.units.flags[actor.piece] = 0;
    command.units.timer[actor.piece] = MOURNING_TURNS;
    command.units.step_x[actor.piece] = actor.x;
    command.units.step_y[actor.piece] = actor.y;
    side = SIDE_OF(actor.piece);
    --command.sides.population[side];
    --command.live_units;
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

// Following a field, a unit needs a new step only once it has entered the cell of the last.
static uint8_t is_mid_step(void) {
    focus.x = actor.step_x;
    focus.y = actor.step_y;
    return (actor.flags & UNIT_WALKING) && CELL_OF(gap_to_focus()) == 1;
}

static void march(void) {
    if (is_mid_step()) {
        return;
    }
    focus_on_goal();
    centre_focus();
    if (has_arrived()) {
        take_post();
    } else if (!travel()) {
        give_up(actor.job);
    }
}

// A post that another unit holds moves aside, which is how a crowd spreads out.
static void keep_post(void) {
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

void unit_turn(uint8_t unit, uint8_t watchful) {
    actor.piece = unit;
    actor.timer = command.units.timer[actor.piece];
    if (actor.timer) {
        --actor.timer;
    }
    actor.kind = command.pieces.kind[actor.piece];
    if (!actor.kind) {
        command.units.timer[actor.piece] = actor.timer;
        slice_work += WORK_NO_TURN;
        return;
    }
    slice_work += WORK_TURN;
    load_unit();
    if (watchful && actor.job <= JOB_ATTACK && actor.job != JOB_MOVE) {
        look_for_enemy();
    }
    actor.flags &= (uint8_t)~UNIT_BUSY;

    switch (actor.job) {
    case JOB_GUARD:
        if (!fight()) {
            keep_post();
        }
        break;
    case JOB_MOVE:
    case JOB_ADVANCE:
        if (!fight()) {
            march();
        }
        break;
    case JOB_ATTACK:
        if (!fight() && actor.job == JOB_ATTACK) {
            take_post();
        }
        break;
    case JOB_HARVEST:
        harvest_turn();
        break;
    case JOB_BUILD:
        build_turn();
        break;
    case JOB_MINE:
        mine_turn();
        break;
    default:
        cut_turn();
    }
    actor.flags &= (uint8_t)~UNIT_BUMPED;
    save_unit();
}
