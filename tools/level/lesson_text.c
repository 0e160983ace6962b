#include "level/lesson_text.h"

#include "level/scenario_text.h"

#include <string.h>
#include <wctype.h>

enum {
    PIECE_NAMES = PLACE_BUILDING + MAP_BUILDING_KINDS // indexed as Placement.what is
};

static const struct {
    const char *name, *example;
} CONDITIONS[UNTIL_KINDS] = {
    [UNTIL_MINING] = {"mining", "step: mining 3 at mine: Press B on the mine"},
    [UNTIL_CUTTING] = {"cutting", "step: cutting 1 at 4,7: Press B on bamboo"},
    [UNTIL_MEN] = {"men", "step: men 5: Train a worker"},
    [UNTIL_SITE] = {"site", "step: site 1 house: Press A on clear ground"},
    [UNTIL_CHART] = {"chart", "step: chart: Press Start"},
    [UNTIL_WAIT] = {"wait", "step: wait 5: Well done"},
    [UNTIL_PICKED] = {"picked", "step: picked 2 worker at worker: Drag a box"},
    [UNTIL_MENU] = {"menu", "step: menu house: Press Select"},
    [UNTIL_PLACING] = {"placing", "step: placing house: Choose the house"},
    [UNTIL_POWERED] = {"powered", "step: powered 2 at turret: Lay a cable to the turrets"},
    [UNTIL_SILENCED] = {"silenced", "step: silenced 2 at 4,7: Cut this cable"},
};

static bool is_number_next(const Value *value) {
    Span rest = value->rest;
    const Span word = span_take_word(&rest);
    return word.length && iswdigit((wint_t)word.text[0]);
}

static void read_picked(Value *value, CommandGoal *until) {
    const char *names[PIECE_NAMES] = {NULL};
    if (is_number_next(value)) {
        name_units(names);
        names[UNIT_NONE] = "any";
        value_number(value, "amount", 1, UNITS_PER_SIDE, &until->amount_low);
        value_choice(value, "unit", names, UNIT_KINDS, &until->what);
    } else {
        name_buildings(names + PLACE_BUILDING);
        value->example = "step: picked keep: Press A on the keep";
        value_choice(value, "building", names, PIECE_NAMES, &until->what);
    }
}

// What a menu can offer: any unit, and whatever workers can raise. A cable is never a site.
static void read_item(Value *value, CommandGoal *until) {
    const bool may_be_unit = until->kind == UNTIL_MENU;
    const char *names[PIECE_NAMES] = {NULL};
    if (may_be_unit) {
        name_units(names);
    }
    name_buildings(names + PLACE_BUILDING);
    names[PLACE_BUILDING + BUILDING_KEEP] = NULL;
    names[PLACE_BUILDING + BUILDING_WALL] = command_buildings[BUILDING_WALL].name;
    if (until->kind != UNTIL_SITE) {
        names[PLACE_BUILDING + BUILDING_CABLE] = command_buildings[BUILDING_CABLE].name;
    }
    value_choice(value, may_be_unit ? "unit or building" : "building", names, PIECE_NAMES,
                 &until->what);
}

static void read_condition(Value *value, const CommandLevel *map, CommandGoal *until) {
    const char *names[UNTIL_KINDS];
    for (size_t kind = 0; kind < UNTIL_KINDS; kind++) {
        names[kind] = kind < MATCH_GOALS ? GOAL_NAMES[kind] : CONDITIONS[kind].name;
    }
    const Span whole = value->rest;
    if (!value_choice(value, "condition", names, UNTIL_KINDS, &until->kind)) {
        return;
    }
    if (until->kind < MATCH_GOALS) {
        value->rest = whole;
        read_goal(value, map, until);
        return;
    }
    value->example = CONDITIONS[until->kind].example;
    switch (until->kind) {
    case UNTIL_MINING:
    case UNTIL_CUTTING:
    case UNTIL_MEN:
        value_number(value, "amount", 1, UNITS_PER_SIDE, &until->amount_low);
        break;
    case UNTIL_SITE:
        value_number(value, "amount", 1, BUILDINGS_PER_SIDE, &until->amount_low);
        read_item(value, until);
        break;
    case UNTIL_POWERED:
    case UNTIL_SILENCED:
        value_number(value, "number of turrets", 1, BUILDINGS_PER_SIDE, &until->amount_low);
        break;
    case UNTIL_WAIT:
        value_number(value, "number of seconds", 1, LESSON_PATIENCE, &until->amount_low);
        break;
    case UNTIL_PICKED:
        read_picked(value, until);
        break;
    case UNTIL_MENU:
    case UNTIL_PLACING:
        read_item(value, until);
        break;
    }
}

static void read_arrow(Value *value, const CommandLevel *map, LessonStep *step) {
    if (is_number_next(value)) {
        step->arrow = ARROW_AT_CELL;
        value_number(value, "column", 0, last_cell(map->width), &step->arrow_x);
        value_number(value, "row", 0, last_cell(map->height), &step->arrow_y);
        return;
    }
    const char *names[PIECE_NAMES] = {[ARROW_AT_ENEMY] = "enemy"};
    name_units(names);
    name_buildings(names + PLACE_BUILDING);
    names[PLACE_BUILDING + BUILDING_MINE] = "mine";
    value_choice(value, "arrow's target", names, PIECE_NAMES, &step->arrow);
}

// Where the word "at" begins, or the span's length.
static size_t find_at(Span span) {
    Span rest = span;
    for (Span word; (word = span_take_word(&rest)).length;) {
        if (span_is(word, "at")) {
            return (size_t)(word.text - span.text);
        }
    }
    return span.length;
}

static void read_head(Value *value, Span head, const CommandLevel *map, LessonStep *step) {
    const size_t at = find_at(head);
    const char *example = value->example;
    value->rest = span_slice(head, 0, at);
    read_condition(value, map, &step->until);
    value_end(value);
    value->example = example;
    if (at < head.length) {
        value->rest = span_slice(head, at + strlen("at"), head.length);
        read_arrow(value, map, step);
        value_end(value);
    }
}

void read_step(Value *value, const CommandLevel *map, LessonDraft *draft) {
    const Span line = value->rest;
    const wchar_t *colon = wmemchr(line.text, ':', line.length);
    const size_t head_length = colon ? (size_t)(colon - line.text) : line.length;
    size_t first_letter = MIN(head_length + 1, line.length);
    while (first_letter < line.length && iswspace((wint_t)line.text[first_letter])) {
        first_letter++;
    }
    const Span words = span_slice(line, first_letter, line.length);
    const size_t number = draft->count++;
    draft->unsettled = (Place){0, 0};
    if (number == LESSON_MAX_STEPS) {
        problem_at(value->problems, line.place, "a lesson holds %d steps; remove this one",
                   LESSON_MAX_STEPS);
    } else if (number < LESSON_MAX_STEPS && !words.length) {
        problem_at(value->problems, words.place, "the step has no words; write it like '%s'",
                   value->example);
    }
    if (number >= LESSON_MAX_STEPS || !words.length) {
        value->failed = true;
        return;
    }
    read_head(value, span_slice(line, 0, head_length), map, &draft->steps[number]);
    value->rest = words;
    if (value_prose(value, "step", LESSON_WORDS_LIMIT, draft->words[number]) &&
        !IS_DEED(draft->steps[number].until.kind)) {
        draft->unsettled = line.place;
    }
}

void finish_lesson(const LessonDraft *draft, Level *level, Problems *problems) {
    if (draft->unsettled.line) {
        problem_at(problems, draft->unsettled,
                   "this step leads up to nothing; follow it with a deed, as in '%s'",
                   CONDITIONS[UNTIL_MINING].example);
    }
    if (!draft->count || draft->count > LESSON_MAX_STEPS) {
        return;
    }
    LessonStep *steps = (LessonStep *)level->lesson;
    size_t size = (draft->count + 1) * sizeof *steps;
    for (size_t i = 0; i < draft->count; i++) {
        steps[i] = draft->steps[i];
        steps[i].words_low = (uint8_t)size;
        steps[i].words_high = (uint8_t)(size >> 8);
        strcpy((char *)level->lesson + size, draft->words[i]);
        size += strlen(draft->words[i]) + 1;
    }
    steps[draft->count] = (LessonStep){.until.kind = UNTIL_END};
    level->lesson_size = size;
}

static void write_condition(const CommandGoal *until, Bytes *text) {
    if (until->kind < MATCH_GOALS) {
        write_goal(until, text);
        return;
    }
    bytes_print(text, "%s", CONDITIONS[until->kind].name);
    if (until->amount_low) {
        bytes_print(text, " %d", until->amount_low);
    }
    if (until->what || until->kind == UNTIL_PICKED) {
        bytes_print(text, " %s", until->what ? piece_word(until->what) : "any");
    }
}

void write_lesson(const Level *level, Bytes *text) {
    const LessonStep *step = (const LessonStep *)level->lesson;
    for (; level->lesson_size && step->until.kind != UNTIL_END; step++) {
        bytes_print(text, "step: ");
        write_condition(&step->until, text);
        if (step->arrow == ARROW_AT_CELL) {
            bytes_print(text, " at %d,%d", step->arrow_x, step->arrow_y);
        } else if (step->arrow != ARROW_NONE) {
            bytes_print(text, " at %s",
                        step->arrow == ARROW_AT_ENEMY ? "enemy" : piece_word(step->arrow));
        }
        bytes_print(text, ": %s\n",
                    (const char *)level->lesson + (step->words_low | step->words_high << 8));
    }
}
