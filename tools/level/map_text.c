#include "level/map_text.h"

#include "level/grid.h"
#include "level/lesson_text.h"
#include "level/map_layout.h"
#include "level/map_warnings.h"
#include "level/scenario_check.h"
#include "level/scenario_text.h"
#include "level/sun_text.h"
#include "rules/command/tables.h"
#include "rules/command/tuning.h"

#include <string.h>

typedef struct {
    Level *level;
    Layout layout;
    bool lost_a_placement; // so a Keep that seems missing may not be
    ScenarioPlaces scenario_places;
    SunPlaces sun_places;
    LessonDraft lesson;
} Draft;

static void read_name(Value *value, void *context) {
    value_prose(value, "name", MAP_NAME_LIMIT, ((Draft *)context)->level->name);
}

static void read_hint(Value *value, void *context) {
    value_prose(value, "hint", MAP_HINT_LIMIT, ((Draft *)context)->level->hint);
}

static void read_seed(Value *value, void *context) {
    value_number(value, "seed", 0, UINT8_MAX, &((Draft *)context)->level->map.seed);
}

// `words` are those that leave the option off, and that turn it on.
static void read_option(Value *value, const char *what, const char *const words[2], uint8_t option,
                        Draft *draft) {
    uint8_t is_on;
    if (value_choice(value, what, words, 2, &is_on) && is_on) {
        draft->level->map.options |= option;
    }
}

static void read_starts(Value *value, void *context) {
    read_option(value, "order of starts", (const char *const[]){"shuffled", "fixed"},
                MAP_STARTS_FIXED, context);
}

static void read_fog(Value *value, void *context) {
    read_option(value, "fog", (const char *const[]){"on", "off"}, MAP_NO_FOG, context);
}

// The hour takes a placement, unless it is the first.
static void read_sun_key(Value *value, void *context) {
    Draft *draft = context;
    const Place place = value_place(value);
    uint8_t hour;
    if (read_sun(value, &hour)) {
        draft->level->map.options |= MAP_SUN;
        if (hour) {
            layout_add_store(&draft->layout, (Placement){PLACE_HOUR, hour, 0}, place);
        }
    }
}

static const char *const OFF_OR_ON[] = {"off", "on"};

static void read_power(Value *value, void *context) {
    read_option(value, "power", OFF_OR_ON, MAP_POWER, context);
}

static void read_surges(Value *value, void *context) {
    ((Draft *)context)->sun_places.surges = value_place(value);
    read_option(value, "surges", OFF_OR_ON, MAP_SURGES, context);
}

static void read_flares(Value *value, void *context) {
    ((Draft *)context)->sun_places.flares = value_place(value);
    read_option(value, "flares", OFF_OR_ON, MAP_FLARES, context);
}

// Gives the Placement.what of that side's gold.
static bool read_store_side(Value *value, uint8_t *gold) {
    Span rest = value->rest;
    uint8_t side;
    if (span_is(span_take_word(&rest), "both")) {
        value->rest = rest;
        *gold = PLACE_BOTH_GOLD;
    } else if (value_number(value, "side", 1, COMMAND_SIDES, &side)) {
        *gold = side == 1 ? PLACE_GOLD : PLACE_GOLD | PLACE_SECOND_SIDE;
    } else {
        return false;
    }
    return true;
}

static void read_store(Value *value, void *context) {
    const Place place = value_place(value);
    uint8_t first, store;
    unsigned amount;
    if (read_store_side(value, &first) &&
        value_choice(value, "store", STORE_NAMES, COUNT_OF(STORE_NAMES), &store) &&
        value_amount(value, "amount", 0,
                     PLACE_GOLD + store == PLACE_MANA ? MANA_LIMIT : STORE_LIMIT, &amount)) {
        const uint8_t what = (uint8_t)(first + store);
        layout_add_store(&((Draft *)context)->layout,
                         (Placement){what, (uint8_t)amount, (uint8_t)(amount >> 8)}, place);
    }
}

static void read_place(Value *value, void *context) {
    Draft *draft = context;
    const char *names[PLACE_BUILDING + MAP_BUILDING_KINDS] = {NULL}; // indexed as Placement.what is
    name_units(names);
    name_buildings(names + PLACE_BUILDING);
    const Place place = value_place(value);
    uint8_t side;
    Placement placement;
    if (value_number(value, "side", 1, COMMAND_SIDES, &side) &&
        value_choice(value, "unit or building", names, COUNT_OF(names), &placement.what) &&
        value_number(value, "column", 0, MAP_SIZE - 1, &placement.x) &&
        value_number(value, "row", 0, MAP_SIZE - 1, &placement.y)) {
        if (placement.what & PLACE_BUILDING) {
            note_building(&draft->sun_places, placement.what & PLACE_KIND_MASK, place);
        }
        if (draft->level->map.placement_count < MAP_MAX_PLACEMENTS) {
            draft->sun_places.placements[draft->level->map.placement_count] = place;
        }
        placement.what |= side == 1 ? 0 : PLACE_SECOND_SIDE;
        layout_add(&draft->layout, placement, place);
    } else {
        draft->lost_a_placement = true;
    }
}

static void note_wanted(Draft *draft, const CommandGoal *goal, Place place) {
    if (goal->kind == GOAL_RAZE || goal->kind == GOAL_BUILD ||
        (goal->kind >= MATCH_GOALS && (goal->what & PLACE_BUILDING))) {
        note_building(&draft->sun_places, goal->what & PLACE_KIND_MASK, place);
    }
}

static void read_goal_key(Value *value, void *context) {
    Draft *draft = context;
    draft->scenario_places.goal = value_place(value);
    read_goal(value, &draft->level->map, &draft->level->scenario.goal);
    note_wanted(draft, &draft->level->scenario.goal, draft->scenario_places.goal);
}

static void read_protect_key(Value *value, void *context) {
    Draft *draft = context;
    draft->scenario_places.ward = value_place(value);
    read_ward(value, &draft->level->scenario);
}

static void read_limit_key(Value *value, void *context) {
    Draft *draft = context;
    draft->scenario_places.limit = value_place(value);
    read_limit(value, &draft->level->scenario);
}

static void read_opponent_key(Value *value, void *context) {
    Level *level = ((Draft *)context)->level;
    level->names_opponent = true;
    read_opponent(value, &level->scenario);
}

static void read_step_key(Value *value, void *context) {
    Draft *draft = context;
    const Place place = value_place(value);
    const size_t step = draft->lesson.count;
    read_step(value, &draft->level->map, &draft->lesson);
    if (step < LESSON_MAX_STEPS) {
        note_wanted(draft, &draft->lesson.steps[step].until, place);
    }
}

static const Key KEYS[] = {
    {.name = "name", .example = "name: Two Fords", .read = read_name, .is_prose = true},
    {.name = "hint", .example = "hint: Mine gold.", .read = read_hint, .is_prose = true},
    {.name = "seed", .example = "seed: 7", .read = read_seed},
    {.name = "starts", .example = "starts: fixed", .read = read_starts},
    {.name = "fog", .example = "fog: off", .read = read_fog},
    {.name = "sun", .example = "sun: dusk", .read = read_sun_key, .has_lookalikes = true},
    {.name = "power", .example = "power: on", .read = read_power, .has_lookalikes = true},
    {.name = "surges", .example = "surges: on", .read = read_surges, .has_lookalikes = true},
    {.name = "flares", .example = "flares: on", .read = read_flares, .has_lookalikes = true},
    {.name = "store", .example = "store: 1 gold 500", .read = read_store, .repeats = true},
    {.name = "place", .example = "place: 2 rifleman 10,4", .read = read_place, .repeats = true},
    {.name = "goal", .example = "goal: hold 300", .read = read_goal_key},
    {.name = "protect", .example = "protect: mystic", .read = read_protect_key},
    {.name = "limit", .example = "limit: 600", .read = read_limit_key},
    {.name = "opponent", .example = "opponent: easy, wave 4", .read = read_opponent_key},
    {.name = "step",
     .example = "step: gold 150 at mine: Dig for gold",
     .read = read_step_key,
     .is_prose = true,
     .repeats = true},
};
const Keys MAP_KEYS = {KEYS, COUNT_OF(KEYS)};

static GridForm map_form(void) {
    GridForm form = {"map", MAP_MIN_SIZE, MAP_SIZE, MAP_MIN_SIZE, MAP_SIZE, ""};
    for (size_t kind = 0; kind < TERRAIN_KINDS; kind++) {
        form_add_letter(&form, command_terrain[kind].letter);
    }
    for (size_t kind = 0; kind < MAP_BUILDING_KINDS; kind++) {
        form_add_letter(&form, command_buildings[kind].letter);
    }
    form_add_letter(&form, MAP_START_LETTER);
    form_add_letter(&form, MAP_CABLE_LETTER);
    return form;
}

static uint8_t terrain_of(char letter) {
    for (size_t kind = 0; kind < TERRAIN_KINDS; kind++) {
        if (command_terrain[kind].letter == letter) {
            return (uint8_t)kind;
        }
    }
    return letter == MAP_CABLE_LETTER ? CELL_CABLE : TERRAIN_GRASS;
}

static void read_terrain(const Grid *grid, CommandLevel *map) {
    map->width = (uint8_t)grid->width;
    map->height = (uint8_t)grid->height;
    memset(map->cells, TERRAIN_ROCK, sizeof map->cells);
    for (size_t y = 0; y < grid->height; y++) {
        for (size_t x = 0; x < grid->width; x++) {
            map->cells[y * MAP_SIZE + x] = terrain_of(grid_letter(grid, x, y));
        }
    }
}

static void read_landmark(const Grid *grid, size_t x, size_t y, Draft *draft) {
    Layout *layout = &draft->layout;
    const char letter = grid_letter(grid, x, y);
    const Place place = grid_place(grid, x, y);
    if (letter == MAP_START_LETTER) {
        layout_add_start(layout, (uint8_t)x, (uint8_t)y, place);
    } else if (letter == MAP_CABLE_LETTER) {
        note_building(&draft->sun_places, BUILDING_CABLE, place);
    }
    for (size_t kind = 0; letter && kind < MAP_BUILDING_KINDS; kind++) {
        if (command_buildings[kind].letter == letter) {
            const Placement placement = {(uint8_t)(PLACE_BUILDING + kind), (uint8_t)x, (uint8_t)y};
            layout_add(layout, placement, place);
        }
    }
}

void read_map_text(const char *text, Level *level, Problems *problems) {
    level->kind = LEVEL_MAP;
    const GridForm form = map_form();
    Source source;
    if (source_split(text, form.letters, &source, problems)) {
        const size_t stray_lines = problems->count;
        Grid grid;
        const bool has_grid = read_grid(&source, &form, &grid, problems);
        Draft draft = {
            .level = level,
            .layout = {.map = &level->map, .problems = problems, .ground_known = grid.well_shaped},
        };
        if (grid.well_shaped) {
            read_terrain(&grid, &level->map);
        }
        layout_begin(&draft.layout);
        for (size_t y = 0; y < grid.height; y++) {
            for (size_t x = 0; x < grid.rows[y].length; x++) {
                read_landmark(&grid, x, y, &draft);
            }
        }
        const bool grid_is_sound = problems->count == stray_lines;
        read_settings(&source, KEYS, COUNT_OF(KEYS), &draft, problems);
        layout_check_starts(&draft.layout);
        const bool has_keeps =
            has_grid && !draft.lost_a_placement &&
            layout_check_keeps(&draft.layout, whole_level(problems, grid_place(&grid, 0, 0)));
        finish_lesson(&draft.lesson, level, problems);
        if (!problems->count) {
            check_sun(&level->map, &draft.sun_places, problems);
        }
        if (!problems->count) {
            check_scenario(level, &draft.scenario_places, problems);
        }
        if (problems->wants_warnings && grid_is_sound && has_keeps) {
            const bool is_sound = !problems->count;
            warn_of_map(level, &grid, problems);
            if (is_sound) {
                warn_of_unfed(level, &draft.sun_places, problems);
            }
        }
    }
    source_free(&source);
}
