// The keys of a map that set its goal and its opponent.
#ifndef LEVEL_SCENARIO_TEXT_H
#define LEVEL_SCENARIO_TEXT_H

#include "io/memory.h"
#include "level/settings.h"
#include "rules/command/scenario.h"
#include "rules/command/tables.h"

// By Skill, up to SKILL_HARD.
extern const char *const SKILL_NAMES[SKILL_OWN];
extern const char *const GOAL_NAMES[MATCH_GOALS];
extern const char *const STORE_NAMES[PLACE_MANA - PLACE_GOLD + 1];

// Each fills its part of the scenario. `map` has its size.
void read_goal(Value *value, const CommandLevel *map, CommandGoal *goal);
void read_ward(Value *value, CommandScenario *scenario);
void read_limit(Value *value, CommandScenario *scenario);
void read_opponent(Value *value, CommandScenario *scenario);

// Each appends the value that its reader takes.
void write_goal(const CommandGoal *goal, Bytes *text);
void write_opponent(const CommandScenario *scenario, Bytes *text);

// The last column or row that a value may name, given the map's width or height.
unsigned last_cell(uint8_t cells);

// The words for units and buildings, by kind; NULL for one that a level cannot name.
void name_units(const char *names[UNIT_KINDS]);
void name_buildings(const char *names[MAP_BUILDING_KINDS]);
// The word for a Placement.what, of either side.
const char *piece_word(uint8_t what);

#endif
