#include "level/scenario_check.h"

#include "rules/command/command.h"
#include "rules/command/world/goal.h"

#include <string.h>

static void check_start(const ScenarioPlaces *places, Problems *problems) {
    const CommandGoal *goal = &command.scenario.goal;
    const uint8_t ward = command.scenario.ward;
    if (goal->kind == GOAL_RAZE && goal_is_met(goal)) {
        problem_at(problems, places->goal,
                   "the goal is met at the start, as side 2 has no %s; place one",
                   command_buildings[goal->what].name);
    } else if (goal_is_met(goal)) {
        problem_at(problems, places->goal,
                   "the goal is met at the start, as side 1 has %u already; ask for more",
                   goal_count(goal));
    }
    if (ward && !memchr(command.pieces.kind, ward, UNITS_PER_SIDE)) {
        problem_at(problems, places->ward,
                   "the match is lost at the start, as side 1 has no %s; place one",
                   command_units[ward].name);
    }
    if (goal->kind == GOAL_HOLD && COMMAND_LIMIT && COMMAND_LIMIT < GOAL_AMOUNT(goal)) {
        problem_at(problems, places->limit,
                   "time runs out before the %u seconds are held; remove the limit",
                   GOAL_AMOUNT(goal));
    }
}

void check_scenario(const Level *level, const ScenarioPlaces *places, Problems *problems) {
    if (level->scenario.goal.kind == GOAL_CONQUER && !level->scenario.ward) {
        return;
    }
    const CommandState before = command;
    command.level = level->map;
    command.scenario = level->scenario;
    command_start();
    check_start(places, problems);
    command = before;
}
