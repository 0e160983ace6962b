// Refuses a scenario that is decided before anyone has moved.
#ifndef LEVEL_SCENARIO_CHECK_H
#define LEVEL_SCENARIO_CHECK_H

#include "level/level.h"
#include "level/problems.h"

// Where the file sets each.
typedef struct {
    Place goal, ward, limit;
} ScenarioPlaces;

// The level must be otherwise sound. It is started by the rules, whose state is then put back.
void check_scenario(const Level *level, const ScenarioPlaces *places, Problems *problems);

#endif
