#include "rules/command/building.h"
#include "rules/command/crew.h"
#include "rules/command/map.h"
#include "rules/command/nearby.h"
#include "rules/command/store.h"
#include "rules/command/training.h"

#define QUEUE_LAST_ENTRY (QUEUE_ENTRY_MASK << (QUEUE_LENGTH - 1) * QUEUE_ENTRY_BITS)

CommandOrder command_order;

// A check that passes leaves the focus on the order's place and `subject` on its piece.
static uint8_t subject, slot, refusal;

static uint8_t focus_on_order(void) {
    focus.x = MIDDLE_OF(command_order.x);
    focus.y = MIDDLE_OF(command_order.y);
    return command_order.x < command.level.width && command_order.y < command.level.height;
}

// The side of the piece that the order names; NO_SIDE for a mine, or if there is no such piece.
static uint8_t side_of_subject(void) {
    subject = command_order.piece;
    if (subject >= MAX_PIECES || !command.pieces.kind[subject]) {
        return NO_SIDE;
    }
    slot = SLOT_OF(subject);
    focus_on(subject);
    return subject < MAX_UNITS ? SIDE_OF(subject) : BUILDING_SIDE(slot);
}

static uint8_t check_march(void) {
    if (!crew_exists(0)) {
        return REFUSAL_NO_UNITS;
    }
    subject = NO_PIECE;
    return focus_on_order() ? ORDER_ACCEPTED : REFUSAL_OFF_MAP;
}

static uint8_t check_attack(void) {
    if (!crew_exists(0)) {
        return REFUSAL_NO_UNITS;
    }
    if (side_of_subject() != (command_order.side ^ 1) ||
        (subject < MAX_UNITS && (command.units.flags[subject] & UNIT_INSIDE))) {
        return REFUSAL_NO_ENEMY;
    }
    return ORDER_ACCEPTED;
}

static uint8_t check_harvest(void) {
    if (!crew_exists(UNIT_WORKER)) {
        return REFUSAL_NO_WORKER;
    }
    if (!focus_on_order()) {
        return REFUSAL_OFF_MAP;
    }
    subject = mine_at_focus();
    if (subject != NO_PIECE) {
        return command.pieces.health[subject] ? ORDER_ACCEPTED : REFUSAL_MINE_SPENT;
    }
    return IS_BAMBOO(cell_at_focus()) ? ORDER_ACCEPTED : REFUSAL_NO_RESOURCE;
}

static uint8_t unit_on_site(void) {
    box.left = focus.x & CELL_CORNER_MASK;
    box.top = focus.y & CELL_CORNER_MASK;
    box.width = (focus.x & IN_CELL_MASK) == BIG_MIDDLE ? 2 * PACES_PER_CELL : PACES_PER_CELL;
    box.height = box.width;
    box.first = 0;
    box.end = MAX_UNITS;
    box.kind = 0;
    return box_is_occupied();
}

// The box stops at the edges of the map; an end of 0 is the far edge.
#define RANGE_START(middle) ((uint8_t)((middle) < SITE_RANGE ? 0 : (middle)-SITE_RANGE))
#define RANGE_END(middle)                                                                          \
    ((uint8_t)((middle) >= UINT8_MAX - SITE_RANGE ? 0 : (middle) + (SITE_RANGE + 1)))

static uint8_t site_in_range(void) {
    box.left = RANGE_START(focus.x);
    box.top = RANGE_START(focus.y);
    box.width = RANGE_END(focus.x);
    box.width -= box.left;
    box.height = RANGE_END(focus.y);
    box.height -= box.top;
    box.first = command_order.side ? BUILDING_PIECE(SECOND_SIDE_BIT) : BUILDING_PIECE(0);
    box.end = box.first + BUILDINGS_PER_SIDE;
    box.kind = 0;
    if (box_is_occupied()) {
        return 1;
    }
    box.first -= MAX_UNITS;
    box.end = box.first + UNITS_PER_SIDE;
    box.kind = UNIT_WORKER;
    return box_is_occupied();
}

static uint8_t check_place(void) {
    if (command_order.what >= BUILDING_KINDS || !building_info(command_order.what)->labour) {
        return REFUSAL_MALFORMED;
    }
    bill_for_building(command_order.what);
    refusal = check_bill();
    if (refusal) {
        return refusal;
    }
    subject = free_building(command_order.side);
    if (subject == NO_PIECE) {
        return REFUSAL_BUILDING_LIMIT;
    }
    if (!focus_on_order()) {
        return REFUSAL_OFF_MAP;
    }
    if (!focus_on_site(command_order.what)) {
        return REFUSAL_GROUND;
    }
    if (!site_in_range()) {
        return REFUSAL_TOO_FAR;
    }
    return unit_on_site() ? REFUSAL_UNIT_IN_WAY : ORDER_ACCEPTED;
}

static uint8_t check_train(void) {
    static const BuildingInfo *info;
    static uint8_t population;

    info = building_info(BUILDING_KIND(slot));
    if ((uint8_t)(command_order.what - info->first_trained) >= info->trained_kinds) {
        return REFUSAL_NOT_TRAINED_HERE;
    }
    if (command.buildings.stage[slot] != STAGE_FINISHED) {
        return REFUSAL_UNFINISHED;
    }
    if (command.buildings.queue[slot] & QUEUE_LAST_ENTRY) {
        return REFUSAL_QUEUE_FULL;
    }
    population = command.sides.population[command_order.side];
    if (population >= UNITS_PER_SIDE) {
        return REFUSAL_UNIT_LIMIT;
    }
    if (population >= command.sides.housing[command_order.side]) {
        return REFUSAL_HOUSING;
    }
    bill_for_unit(command_order.what);
    return check_bill();
}

static uint8_t check_building_order(void) {
    static uint8_t finished;

    if (side_of_subject() != command_order.side || subject < MAX_UNITS) {
        return REFUSAL_NOT_YOURS;
    }
    finished = command.buildings.stage[slot] == STAGE_FINISHED;
    switch (command_order.kind) {
    case ORDER_BUILD:
        if (finished) {
            return REFUSAL_FINISHED;
        }
        return crew_exists(UNIT_WORKER) ? ORDER_ACCEPTED : REFUSAL_NO_WORKER;
    case ORDER_TRAIN:
        return check_train();
    case ORDER_CANCEL:
        return finished && !command.buildings.queue[slot] ? REFUSAL_NOTHING_TO_CANCEL
                                                          : ORDER_ACCEPTED;
    default:
        if (!building_info(BUILDING_KIND(slot))->trained_kinds) {
            return REFUSAL_NOT_TRAINED_HERE;
        }
        return focus_on_order() ? ORDER_ACCEPTED : REFUSAL_OFF_MAP;
    }
}

static uint8_t check(void) {
    if (command_order.kind >= ORDER_KINDS || command_order.side >= COMMAND_SIDES ||
        command_order.unit_count > UNITS_PER_SIDE) {
        return REFUSAL_MALFORMED;
    }
    if (command.outcome != COMMAND_PLAYING) {
        return REFUSAL_MATCH_OVER;
    }
    bill.side = command_order.side;
    switch (command_order.kind) {
    case ORDER_MOVE:
    case ORDER_ADVANCE:
        return check_march();
    case ORDER_ATTACK:
        return check_attack();
    case ORDER_HARVEST:
        return check_harvest();
    case ORDER_PLACE:
        return check_place();
    default:
        return check_building_order();
    }
}

static void send_crew(uint8_t job) {
    actor.job = job;
    actor.target = subject;
    goal_from_focus();
    assign_crew(actor.job >= JOB_HARVEST ? UNIT_WORKER : 0);
}

static void cancel(void) {
    act_as(subject);
    if (command.buildings.stage[slot] == STAGE_FINISHED) {
        cancel_training();
    } else {
        bill_for_building(actor.kind);
        credit_bill();
        remove_building();
    }
}

uint8_t command_check_order(void) {
    return check();
}

uint8_t command_give_order(void) {
    refusal = check();
    if (refusal) {
        return refusal;
    }
    switch (command_order.kind) {
    case ORDER_MOVE:
        send_crew(JOB_MOVE);
        break;
    case ORDER_ADVANCE:
        send_crew(JOB_ADVANCE);
        break;
    case ORDER_ATTACK:
        send_crew(JOB_ATTACK);
        break;
    case ORDER_HARVEST:
        send_crew(JOB_HARVEST);
        break;
    case ORDER_BUILD:
        send_crew(JOB_BUILD);
        break;
    case ORDER_PLACE:
        pay_bill();
        send_crew(JOB_BUILD);
        add_building(subject, command_order.what);
        break;
    case ORDER_TRAIN:
        act_as(subject);
        queue_training(command_order.what);
        break;
    case ORDER_CANCEL:
        cancel();
        break;
    default:
        command.buildings.rally_x[slot] = command_order.x;
        command.buildings.rally_y[slot] = command_order.y;
    }
    return ORDER_ACCEPTED;
}
