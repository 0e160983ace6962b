#include "level/scenario_text.h"

#include "io/memory.h"
#include "rules/command/tuning.h"

#include <string.h>

enum {
    LONGEST_SECONDS = 3600,
    LONGEST_WAIT = UINT8_MAX * SECONDS_PER_LULL,
    MOST_PAUSE = 9,
    MOST_OF_A_BUILDING = 4,
};

const char *const SKILL_NAMES[SKILL_OWN] = {"idle", "easy", "normal", "hard"};
const char *const GOAL_NAMES[MATCH_GOALS] = {"destroy", "gold", "wood",   "hold",
                                             "defeat",  "raze", "muster", "build"};
const char *const STORE_NAMES[PLACE_MANA - PLACE_GOLD + 1] = {"gold", "wood", "mana"};

static const char *last_word(const char *name) {
    const char *space = strrchr(name, ' ');
    return space ? space + 1 : name;
}

void name_units(const char *names[UNIT_KINDS]) {
    names[UNIT_NONE] = NULL;
    for (size_t kind = UNIT_NONE + 1; kind < UNIT_KINDS; kind++) {
        names[kind] = last_word(command_units[kind].name);
    }
}

// A mine, a wall or a cable belongs in the grid.
void name_buildings(const char *names[MAP_BUILDING_KINDS]) {
    for (size_t kind = 0; kind < MAP_BUILDING_KINDS; kind++) {
        const bool has_word = kind && !command_buildings[kind].letter && kind != BUILDING_WALL &&
                              kind != BUILDING_CABLE;
        names[kind] = has_word ? last_word(command_buildings[kind].name) : NULL;
    }
}

static void read_amount(Value *value, const char *what, unsigned most, uint8_t *low,
                        uint8_t *high) {
    unsigned amount;
    if (value_amount(value, what, 1, most, &amount)) {
        *low = (uint8_t)amount;
        *high = (uint8_t)(amount >> 8);
    }
}

// A grid that could not be read has had its message.
unsigned last_cell(uint8_t cells) {
    return (cells ? cells : MAP_SIZE) - 1u;
}

static void read_region(Value *value, const CommandLevel *map, CommandGoal *goal) {
    const unsigned right = last_cell(map->width), bottom = last_cell(map->height);
    goal->right = goal->bottom = MAP_SIZE - 1;
    if (value_has_more(value)) {
        value_number(value, "left column", 0, right, &goal->left);
        value_number(value, "top row", 0, bottom, &goal->top);
        value_number(value, "right column", goal->left, right, &goal->right);
        value_number(value, "bottom row", goal->top, bottom, &goal->bottom);
    }
}

void read_goal(Value *value, const CommandLevel *map, CommandGoal *goal) {
    static const char *const EXAMPLES[MATCH_GOALS] = {"goal: destroy",
                                                      "goal: gold 500",
                                                      "goal: wood 200",
                                                      "goal: hold 300",
                                                      "goal: defeat 12",
                                                      "goal: raze arsenal",
                                                      "goal: muster 4 any 20,2 25,6",
                                                      "goal: build 2 turret 20,2 25,6"};
    static const unsigned MOST[MATCH_GOALS] = {
        0,         STORE_LIMIT, STORE_LIMIT,    LONGEST_SECONDS,
        UINT8_MAX, 0,           UNITS_PER_SIDE, BUILDINGS_PER_SIDE};
    const char *units[UNIT_KINDS], *buildings[MAP_BUILDING_KINDS];
    name_units(units);
    name_buildings(buildings);
    units[UNIT_NONE] = "any";
    if (!value_choice(value, "goal", GOAL_NAMES, MATCH_GOALS, &goal->kind)) {
        return;
    }
    value->example = EXAMPLES[goal->kind];
    if (MOST[goal->kind]) {
        read_amount(value, "amount", MOST[goal->kind], &goal->amount_low, &goal->amount_high);
    }
    if (goal->kind == GOAL_MUSTER) {
        value_choice(value, "unit", units, UNIT_KINDS, &goal->what);
    } else if (goal->kind == GOAL_RAZE || goal->kind == GOAL_BUILD) {
        value_choice(value, "building", buildings, MAP_BUILDING_KINDS, &goal->what);
    }
    if (goal->kind == GOAL_MUSTER || goal->kind == GOAL_BUILD) {
        read_region(value, map, goal);
    }
}

void read_ward(Value *value, CommandScenario *scenario) {
    const char *units[UNIT_KINDS];
    name_units(units);
    value_choice(value, "unit", units, UNIT_KINDS, &scenario->ward);
}

void read_limit(Value *value, CommandScenario *scenario) {
    read_amount(value, "number of seconds", LONGEST_SECONDS, &scenario->limit_low,
                &scenario->limit_high);
}

// In the order of OpponentNumbers.
static const struct {
    const char *name;
    unsigned most;
} NUMBERS[sizeof(OpponentNumbers)] = {
    {"pause", MOST_PAUSE},
    {"miners", UNITS_PER_SIDE},
    {"cutters", UNITS_PER_SIDE},
    {"barracks", MOST_OF_A_BUILDING},
    {"arsenals", MOST_OF_A_BUILDING},
    {"turrets", BUILDINGS_PER_SIDE},
    {"mystics", UNITS_PER_SIDE},
    {"centipedes", UNITS_PER_SIDE},
    {"army", UNITS_PER_SIDE},
    {"wave", UNITS_PER_SIDE},
    {"first", LONGEST_WAIT},
    {"cooldown", LONGEST_WAIT},
    {"garrison", 1},
    {"scouts", LONGEST_WAIT},
};

static void read_number(Value *value, OpponentNumbers *numbers) {
    const char *names[COUNT_OF(NUMBERS)];
    for (size_t i = 0; i < COUNT_OF(NUMBERS); i++) {
        names[i] = NUMBERS[i].name;
    }
    uint8_t which;
    unsigned amount = 1;
    if (!value_choice(value, "number", names, COUNT_OF(NUMBERS), &which) ||
        (which != offsetof(OpponentNumbers, holds_posts) &&
         !value_amount(value, names[which], 0, NUMBERS[which].most, &amount))) {
        return;
    }
    if (NUMBERS[which].most == LONGEST_WAIT) {
        amount = (amount + SECONDS_PER_LULL - 1) / SECONDS_PER_LULL;
    }
    ((uint8_t *)numbers)[which] = (uint8_t)amount;
}

void read_opponent(Value *value, CommandScenario *scenario) {
    uint8_t *skill = &scenario->skill[1];
    if (!value_choice(value, "difficulty", SKILL_NAMES, SKILL_OWN, skill) || *skill == SKILL_IDLE ||
        !value_has_more(value)) {
        return;
    }
    scenario->numbers = opponent_skills[*skill - SKILL_EASY];
    *skill = SKILL_OWN;
    while (value_has_more(value)) {
        read_number(value, &scenario->numbers);
    }
}

void write_goal(const CommandGoal *goal, Bytes *text) {
    const char *units[UNIT_KINDS], *buildings[MAP_BUILDING_KINDS];
    name_units(units);
    name_buildings(buildings);
    units[UNIT_NONE] = "any";
    bytes_print(text, "%s", GOAL_NAMES[goal->kind]);
    if (goal->kind != GOAL_CONQUER && goal->kind != GOAL_RAZE) {
        bytes_print(text, " %d", goal->amount_low | goal->amount_high << 8);
    }
    if (goal->kind == GOAL_MUSTER) {
        bytes_print(text, " %s", units[goal->what]);
    } else if (goal->kind == GOAL_RAZE || goal->kind == GOAL_BUILD) {
        bytes_print(text, " %s", buildings[goal->what]);
    }
    const bool is_anywhere =
        !goal->left && !goal->top && goal->right == MAP_SIZE - 1 && goal->bottom == MAP_SIZE - 1;
    if ((goal->kind == GOAL_MUSTER || goal->kind == GOAL_BUILD) && !is_anywhere) {
        bytes_print(text, " %d,%d %d,%d", goal->left, goal->top, goal->right, goal->bottom);
    }
}

void write_opponent(const CommandScenario *scenario, Bytes *text) {
    const bool has_numbers = scenario->skill[1] == SKILL_OWN;
    // Every number is spelled out, so it is all one which skill they change.
    bytes_print(text, "%s", SKILL_NAMES[has_numbers ? SKILL_NORMAL : scenario->skill[1]]);
    for (size_t i = 0; has_numbers && i < COUNT_OF(NUMBERS); i++) {
        const int amount = ((const uint8_t *)&scenario->numbers)[i];
        if (i != offsetof(OpponentNumbers, holds_posts)) {
            bytes_print(text, ", %s %d", NUMBERS[i].name,
                        NUMBERS[i].most == LONGEST_WAIT ? amount * SECONDS_PER_LULL : amount);
        } else if (amount) {
            bytes_print(text, ", %s", NUMBERS[i].name);
        }
    }
}

const char *piece_word(uint8_t what) {
    const uint8_t kind = what & PLACE_KIND_MASK;
    return last_word(what & PLACE_BUILDING ? command_buildings[kind].name
                                           : command_units[kind].name);
}
