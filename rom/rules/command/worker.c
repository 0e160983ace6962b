#include "rules/command/worker.h"

#include "rules/command/fog.h"
#include "rules/command/map.h"
#include "rules/command/nearby.h"
#include "rules/command/route.h"
#include "rules/command/store.h"
#include "rules/command/unit.h"

#define UNIT_HAS_LOAD (UNIT_HAS_GOLD | UNIT_HAS_WOOD)
#define SAME_GROVE (3 * PACES_PER_CELL)

static uint8_t slot, count;

static uint8_t within_reach(void) {
    if (gap_to_edge() >= WORK_REACH) {
        return 0;
    }
    actor.flags &= (uint8_t)~UNIT_DETOUR;
    face_focus();
    stand_still();
    return 1;
}

uint8_t go_to_building(void) {
    if (within_reach()) {
        return 1;
    }
    if (!approach()) {
        give_up(JOB_MOVE);
    }
    return 0;
}

static void deliver(void) {
    bill.side = SIDE_OF(actor.piece);
    if (command.sides.keep[bill.side] == NO_PIECE) {
        take_post();
        return;
    }
    focus_on(command.sides.keep[bill.side]);
    if (!go_to_building()) {
        return;
    }
    slice_work += WORK_DEED;
    bill.gold = 0;
    bill.wood = 0;
    if (actor.flags & UNIT_HAS_GOLD) {
        bill.gold = GOLD_PER_LOAD;
        report(COMMAND_EVENT_GOLD, GOLD_PER_LOAD);
    } else {
        bill.wood = WOOD_PER_LOAD;
        report(COMMAND_EVENT_WOOD, WOOD_PER_LOAD);
    }
    credit_bill();
    actor.flags &= (uint8_t)~UNIT_HAS_LOAD;
}

static void go_mining(void) {
    slot = SLOT_OF(actor.target);
    focus_on(actor.target);
    if (!command.pieces.health[actor.target] && sees_focus(SIDE_OF(actor.piece))) {
        take_post();
        return;
    }
    count = command.buildings.progress[slot];
    if (go_to_building() && count < MINE_CAPACITY) {
        ++count;
        command.buildings.progress[slot] = count;
        actor.job = JOB_MINE;
        actor.flags |= UNIT_INSIDE;
        actor.timer = MINING_TICKS / TICKS_PER_UNIT_TURN;
    }
}

// Makes bamboo in a cell next to the worker its goal, if there is any.
static uint8_t find_bamboo(void) {
    focus_on_actor();
    if (!focus_beside(TERRAIN_BAMBOO)) {
        return 0;
    }
    goal_from_focus();
    step_to_focus();
    return 1;
}

// Looks round its own cell, and then round one of the four beside it each turn, as its timer runs.
static void look_for_bamboo(void) {
    if (!actor.timer) {
        if (!find_bamboo()) {
            actor.timer = SIDE_DIRECTIONS + 1;
        }
        return;
    }
    focus_on_actor();
    count = actor.timer - 1;
    if (shift_focus(count & (SIDE_DIRECTIONS - 1)) && IS_OPEN(cell_at_focus())) {
        step_to_focus();
        if (focus_beside(TERRAIN_BAMBOO)) {
            actor.goal_x = actor.step_x;
            actor.goal_y = actor.step_y;
            actor.timer = 0;
            return;
        }
    }
    stand_still();
    if (!count) {
        take_post();
    }
}

// The goal is bamboo, or else a place to look for some: where it stood, or the edge of its grove.
static void go_cutting(void) {
    if (IS_BAMBOO(cell_at_focus())) {
        if (within_reach()) {
            if (hold_spot()) {
                actor.job = JOB_CUT;
                actor.timer = CUTTING_TICKS / TICKS_PER_UNIT_TURN;
            }
            return;
        }
        if ((actor.flags & UNIT_BUMPED) && gap_to_edge() < SAME_GROVE && find_bamboo()) {
            return;
        }
        focus_on_goal();
    } else if (has_arrived()) {
        look_for_bamboo();
        return;
    }
    if (!approach()) {
        goal_from_focus();
    }
}

void harvest_turn(void) {
    slice_work += WORK_AIM;
    if (actor.flags & UNIT_HAS_LOAD) {
        deliver();
    } else if (actor.target != NO_PIECE) {
        go_mining();
    } else {
        focus_on_goal();
        go_cutting();
    }
}

void mine_turn(void) {
    if (actor.timer) {
        return;
    }
    slot = SLOT_OF(actor.target);
    --command.buildings.progress[slot];
    actor.job = JOB_HARVEST;
    actor.flags &= (uint8_t)~UNIT_INSIDE;
    if (command.pieces.health[actor.target]) {
        actor.flags |= UNIT_HAS_GOLD;
        if (!--command.pieces.health[actor.target]) {
            report(COMMAND_EVENT_MINE_SPENT, actor.target);
        }
    }
}

void cut_turn(void) {
    static uint8_t cell;

    focus_on_goal();
    cell = cell_at_focus();
    if (!IS_BAMBOO(cell)) {
        actor.job = JOB_HARVEST; // another worker took the last of it
        actor.timer = 0;
        return;
    }
    if (actor.timer) {
        actor.flags |= UNIT_BUSY;
        claim_spot();
        if (!(actor.timer & 3)) {
            report(COMMAND_EVENT_CHOP, 0);
        }
        return;
    }
    slice_work += WORK_DEED;
    actor.job = JOB_HARVEST;
    actor.flags |= UNIT_HAS_WOOD;
    cell &= (uint8_t)~CELL_FLOODED;
    if (cell < (LOADS_PER_BAMBOO - 1) * CELL_ONE_CUT) {
        *cell_address() += CELL_ONE_CUT;
    } else {
        cell = watchers_of_focus() | WATCHER(SIDE_OF(actor.piece));
        change_cell(cell | CELL_NEWLY_FELLED);
        command.fields.walls_changed = 1;
    }
}

void defuse_turn(void) {
    focus_on_goal();
    if (gap_to_focus() <= CELL_MIDDLE) {
        actor.flags |= UNIT_BUSY;
        step_to_focus();
        return;
    }
    actor.timer = DEFUSING_TICKS / TICKS_PER_UNIT_TURN;
    if (!approach()) {
        take_post();
    }
}
