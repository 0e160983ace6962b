// Carries out an order that has passed its check.
#include "rules/command/actor.h"
#include "rules/command/building.h"
#include "rules/command/cable.h"
#include "rules/command/centipede.h"
#include "rules/command/crew.h"
#include "rules/command/order_check.h"
#include "rules/command/store.h"
#include "rules/command/training.h"
#include "rules/command/wall.h"
#include "rules/frontier/frontier.h"

CommandOrder command_order;

static uint8_t refusal;

// By OrderKind: the job of its units, if it has any.
static const uint8_t JOBS[ORDER_KINDS] = {
    JOB_MOVE, JOB_ADVANCE, JOB_ATTACK, JOB_HARVEST, JOB_BUILD, JOB_BUILD, 0,
    0,        0,           JOB_ATTACK, JOB_BUILD,   JOB_BOARD, 0,         JOB_CAST};

static void describe_job(void) {
    actor.job = JOBS[command_order.kind];
    actor.target = order_subject;
    goal_from_focus();
}

static void send_crew(void) {
    describe_job();
    assign_crew(actor.job == JOB_HARVEST || actor.job == JOB_BUILD ? UNIT_WORKER : 0);
}

// A harvester keeps to a far step without thinking, so one with a load must start for the Keep.
static void send_loads_home(void) {
    static uint8_t place, unit;

    unit = command.sides.keep[command_order.side];
    if (unit == NO_PIECE) {
        return;
    }
    focus_on(unit);
    for (place = 0; place != command_order.unit_count; ++place) {
        unit = command_order.units[place];
        if (unit < MAX_UNITS && (command.units.flags[unit] & (UNIT_HAS_GOLD | UNIT_HAS_WOOD)) &&
            command.units.job[unit] == JOB_HARVEST && SIDE_OF(unit) == command_order.side) {
            command.units.step_x[unit] = focus.x;
            command.units.step_y[unit] = focus.y;
        }
    }
}

static void cancel(void) {
    act_as(order_subject);
    if (command.buildings.stage[SLOT_OF(order_subject)] == STAGE_FINISHED) {
        cancel_training();
    } else {
        bill_for_building(actor.kind);
        credit_bill();
        remove_building();
    }
}

static void rally(void) {
    static uint8_t slot;

    slot = SLOT_OF(order_subject);
    command.buildings.rally_x[slot] = command_order.x;
    command.buildings.rally_y[slot] = command_order.y;
}

static void cast(void) {
    if (order_undoes_knot()) {
        command.magic.knot.phase = KNOT_UNDOING;
        command.magic.knot.next = 0;
    } else {
        describe_job();
        actor.job += command_order.what;
        assign_unit(first_of_crew(UNIT_MYSTIC));
    }
}

uint8_t command_check_order(void) {
    refusal = IS_FRONTIER ? frontier_check_order() : ORDER_IS_COMMANDS;
    return refusal == ORDER_IS_COMMANDS ? check_order() : refusal;
}

uint8_t command_give_order(void) {
    if (!IS_FRONTIER) {
        return carry_out_order();
    }
    refusal = frontier_check_order();
    if (refusal == ORDER_IS_COMMANDS) {
        refusal = carry_out_order();
    }
    if (!refusal) {
        frontier_follow_order();
    }
    return refusal;
}

uint8_t carry_out_order(void) {
    refusal = check_order();
    if (refusal) {
        return refusal;
    }
    switch (command_order.kind) {
    case ORDER_HARVEST:
        send_crew();
        send_loads_home();
        break;
    case ORDER_PLACE:
        pay_bill();
        if (command_order.what == BUILDING_CABLE) {
            change_cable(CELL_CABLE);
        } else {
            send_crew();
            add_building(order_subject, command_order.what);
        }
        break;
    case ORDER_CUT:
        change_cable(TERRAIN_GRASS);
        break;
    case ORDER_TRAIN:
        act_as(order_subject);
        queue_training(command_order.what);
        break;
    case ORDER_CANCEL:
        cancel();
        break;
    case ORDER_RALLY:
        rally();
        break;
    case ORDER_UNLOAD:
        act_as(order_subject);
        report(COMMAND_EVENT_BURROW, 0);
        unload(order_subject);
        break;
    case ORDER_CAST:
        cast();
        break;
    case ORDER_BREACH:
        order_subject = wall_piece();
        send_crew();
        break;
    default:
        send_crew();
    }
    return ORDER_ACCEPTED;
}
