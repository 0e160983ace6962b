#include "rules/command/world/goal.h"

#include "rules/command/world/core.h"

#define WORK_COUNT 60

static uint8_t wanted, count, piece;

static void bound_box(const CommandGoal *goal) {
    box.left = (uint8_t)(goal->left * PACES_PER_CELL);
    box.top = (uint8_t)(goal->top * PACES_PER_CELL);
    // One less than their size, which for a whole map would not fit.
    box.width = (uint8_t)(goal->right * PACES_PER_CELL + IN_CELL_MASK - box.left);
    box.height = (uint8_t)(goal->bottom * PACES_PER_CELL + IN_CELL_MASK - box.top);
}

static uint8_t is_wanted(void) {
    return command.pieces.kind[piece] && (!wanted || command.pieces.kind[piece] == wanted);
}

static void count_if_in_box(void) {
    if ((uint8_t)(command.pieces.x[piece] - box.left) <= box.width &&
        (uint8_t)(command.pieces.y[piece] - box.top) <= box.height) {
        ++count;
    }
}

// A miner is still where it went in; a rider or a tunneller has yet to arrive.
static void count_units(void) {
    for (piece = 0; piece < UNITS_PER_SIDE; ++piece) {
        if (is_wanted() &&
            (!(command.units.flags[piece] & UNIT_INSIDE) || command.units.job[piece] == JOB_MINE)) {
            count_if_in_box();
        }
    }
}

static void count_buildings(void) {
    for (piece = MAX_UNITS; piece < MAX_UNITS + BUILDINGS_PER_SIDE; ++piece) {
        if (is_wanted() && command.buildings.stage[SLOT_OF(piece)] == STAGE_FINISHED) {
            count_if_in_box();
        }
    }
}

static void count_enemy_buildings(void) {
    for (piece = BUILDING_PIECE(SECOND_SIDE_BIT); piece < FIRST_WALL_PIECE; ++piece) {
        count += is_wanted();
    }
}

uint16_t goal_count(const CommandGoal *goal) {
    wanted = goal->what;
    count = 0;
    bound_box(goal);
    switch (goal->kind) {
    case GOAL_GOLD:
        return COMMAND_GOLD(0);
    case GOAL_WOOD:
        return COMMAND_WOOD(0);
    case GOAL_HOLD:
        return COMMAND_SECONDS;
    case GOAL_DEFEAT:
        return command.tallies.units_lost[1];
    case GOAL_RAZE:
        count_enemy_buildings();
        break;
    case GOAL_MUSTER:
        count_units();
        break;
    case GOAL_BUILD:
        count_buildings();
        break;
    default:
        return command.sides.keep[1] != NO_PIECE;
    }
    return count;
}

uint8_t goal_is_met(const CommandGoal *goal) {
    if (goal->kind == GOAL_CONQUER || goal->kind == GOAL_RAZE) {
        return !goal_count(goal);
    }
    return goal_count(goal) >= GOAL_AMOUNT(goal);
}

static uint8_t ward_has_fallen(void) {
    slice_work += WORK_COUNT / 2;
    for (piece = 0; piece < UNITS_PER_SIDE; ++piece) {
        if (command.pieces.kind[piece] == command.scenario.ward) {
            return 0;
        }
    }
    return 1;
}

static void count_second(void) {
    command.clock.ticks = 0;
    if (COMMAND_SECONDS != UINT16_MAX && !++command.clock.seconds_low) {
        ++command.clock.seconds_high;
    }
}

// The time runs out after the second's judging, so a goal met at the last moment wins.
void goal_tick(void) {
    if (++command.clock.ticks == TICKS_PER_SECOND) {
        count_second();
        if (command.scenario.goal.kind != GOAL_CONQUER) {
            slice_work += WORK_COUNT;
            if (goal_is_met(&command.scenario.goal)) {
                command.outcome = COMMAND_WON;
            }
        }
    } else if (command.clock.ticks == 2 && ((command.scenario.ward && ward_has_fallen()) ||
                                            (COMMAND_LIMIT && COMMAND_SECONDS >= COMMAND_LIMIT))) {
        command.outcome = COMMAND_LOST;
    }
}
