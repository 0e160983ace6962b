#include "level/room_text.h"

#include "level/grid.h"
#include "level/room_warnings.h"
#include "level/settings.h"
#include "rules/siege/legend.h"
#include "rules/workshop/room_draft.h"

typedef struct {
    Level *level;
    Problems *problems;
    Grid grid;
    Place goal_place;
    Place faces[SIEGE_DEFENDER_LIMIT]; // line 0 until a `face:` names that defender
    size_t defender_count;             // those over the limit too
    Place start, exit;                 // line 0 until found
} Draft;

static void read_name(Value *value, void *context) {
    value_prose(value, "name", SIEGE_NAME_LIMIT, ((Draft *)context)->level->name);
}

static void read_hint(Value *value, void *context) {
    value_prose(value, "hint", SIEGE_HINT_LIMIT, ((Draft *)context)->level->hint);
}

static void read_goal(Value *value, void *context) {
    Draft *draft = context;
    draft->goal_place = value_place(value);
    value_choice(value, "goal", siege_goal_names, SIEGE_GOALS, &draft->level->room.goal);
}

static void read_sky(Value *value, void *context) {
    value_choice(value, "sky", siege_sky_names, SIEGE_SKIES, &((Draft *)context)->level->room.sky);
}

static void read_theme(Value *value, void *context) {
    value_choice(value, "theme", siege_theme_names, SIEGE_THEMES,
                 &((Draft *)context)->level->room.theme);
}

static void read_par(Value *value, void *context) {
    value_number(value, "par", 0, UINT8_MAX, &((Draft *)context)->level->room.par);
}

static void read_carry(Value *value, void *context) {
    Draft *draft = context;
    bool named[SIEGE_MATERIALS] = {false};
    while (value_has_more(value)) {
        const Place place = value_place(value);
        uint8_t material;
        if (!value_choice(value, "material", siege_material_names, SIEGE_MATERIALS, &material)) {
            return;
        }
        if (named[material]) {
            problem_at(draft->problems, place, "%s is named twice; give it one amount",
                       siege_material_names[material]);
        }
        named[material] = true;
        value_number(value, "amount", 0, SIEGE_CARRY_LIMIT, &draft->level->room.carry[material]);
    }
}

static void read_needs(Value *value, void *context) {
    uint8_t verb;
    while (value_has_more(value) && value_choice(value, "verb", VERB_NAMES, VERB_COUNT, &verb)) {
        ((Draft *)context)->level->needs |= VERB_BIT(verb);
    }
}

static void read_face(Value *value, void *context) {
    static const char *const FACINGS[] = {[FACING_RIGHT] = "right", [FACING_LEFT] = "left"};
    Draft *draft = context;
    SiegeRoom *room = &draft->level->room;
    const Place place = value_place(value);
    uint8_t x, y, facing;
    if (!value_number(value, "column", 0, SIEGE_COLUMNS - 1, &x) ||
        !value_number(value, "row", 0, SIEGE_ROWS - 1, &y) ||
        !value_choice(value, "direction", FACINGS, COUNT_OF(FACINGS), &facing) ||
        !draft->grid.well_shaped || !grid_letter(&draft->grid, x, y) ||
        draft->defender_count > SIEGE_DEFENDER_LIMIT) {
        return;
    }
    size_t defender = 0;
    while (defender < room->defender_count && room->defender_cell[defender] != SIEGE_CELL(x, y)) {
        defender++;
    }
    if (defender == room->defender_count) {
        problem_at(draft->problems, place,
                   "no defender stands at %d,%d; give its column and row, counting from 0,0 at the "
                   "top left",
                   x, y);
    } else if (draft->faces[defender].line) {
        problem_at(draft->problems, place, "this defender is already turned %s; remove one of them",
                   where(draft->problems, draft->faces[defender]).text);
    } else {
        draft->faces[defender] = place;
        room->defender_facing[defender] = facing;
    }
}

static const Key KEYS[] = {
    {.name = "name", .example = "name: First Cut", .read = read_name, .is_prose = true},
    {.name = "hint", .example = "hint: Dig down.", .read = read_hint, .is_prose = true},
    {.name = "goal", .example = "goal: steal", .read = read_goal},
    {.name = "sky", .example = "sky: day", .read = read_sky},
    {.name = "theme", .example = "theme: river", .read = read_theme},
    {.name = "par", .example = "par: 4", .read = read_par},
    {.name = "needs", .example = "needs: dig, collapse", .read = read_needs},
    {.name = "carry", .example = "carry: earth 1, wood 2", .read = read_carry},
    {.name = "face", .example = "face: 10,4 right", .read = read_face, .repeats = true},
};
const Keys ROOM_KEYS = {KEYS, COUNT_OF(KEYS)};

static GridForm room_form(void) {
    GridForm form = {"room", SIEGE_COLUMNS, SIEGE_COLUMNS, SIEGE_ROWS, SIEGE_ROWS, ""};
    for (size_t kind = 0; kind < SIEGE_CELL_KINDS; kind++) {
        form_add_letter(&form, siege_cell_legend[kind].letter);
    }
    form_add_letter(&form, SIEGE_START_LETTER);
    for (size_t kind = 0; kind < SIEGE_DEFENDER_KINDS; kind++) {
        form_add_letter(&form, siege_defender_legend[kind].letter);
    }
    return form;
}

// Returns `count` if the letter is not in this legend.
static uint8_t kind_of(char letter, const SiegeLegend *legend, uint8_t count) {
    uint8_t kind = 0;
    while (kind < count && legend[kind].letter != letter) {
        kind++;
    }
    return kind;
}

static void note_only(Draft *draft, Place *first, Place place, const char *name) {
    if (first->line) {
        problem_at(draft->problems, place, "there is already %s %s; keep one of them", name,
                   where(draft->problems, *first).text);
    } else {
        *first = place;
    }
}

static void add_defender(Draft *draft, uint8_t kind, uint8_t cell, Place place) {
    SiegeRoom *room = &draft->level->room;
    if (draft->defender_count < SIEGE_DEFENDER_LIMIT) {
        room->defender_kind[room->defender_count] = kind;
        room->defender_cell[room->defender_count++] = cell;
    } else if (draft->defender_count == SIEGE_DEFENDER_LIMIT) {
        problem_at(draft->problems, place,
                   "a room holds %d defenders; remove this one and any after it",
                   SIEGE_DEFENDER_LIMIT);
    }
    draft->defender_count++;
}

// A misshapen grid is still searched, so that its other problems come out in the same run. The
// room then keeps one cell of each kind.
static void read_cell(Draft *draft, size_t x, size_t y) {
    const char letter = grid_letter(&draft->grid, x, y);
    const Place place = grid_place(&draft->grid, x, y);
    const uint8_t kind = kind_of(letter, siege_cell_legend, SIEGE_CELL_KINDS);
    const uint8_t cell = draft->grid.well_shaped ? SIEGE_CELL(x, y) : kind;
    if (!letter) {
        return;
    }
    if (letter == SIEGE_START_LETTER) {
        note_only(draft, &draft->start, place, "a start");
        draft->level->room.start = cell;
    } else if (kind == SIEGE_CELL_KINDS) {
        add_defender(draft, kind_of(letter, siege_defender_legend, SIEGE_DEFENDER_KINDS), cell,
                     place);
    } else {
        draft->level->room.cells[cell] = kind;
        if (kind == CELL_EXIT) {
            note_only(draft, &draft->exit, place, "an exit");
        }
    }
}

static void face_the_start(SiegeRoom *room) {
    for (size_t i = 0; i < room->defender_count; i++) {
        room->defender_facing[i] = room_draft_facing(room, room->defender_cell[i]);
    }
}

static void check_goal_has(Draft *draft, uint8_t kind) {
    const uint8_t goal = draft->level->room.goal;
    if (room_draft_lacks(&draft->level->room, kind)) {
        problem_at(
            draft->problems, draft->goal_place,
            "there is no %s to %s; put %s in the grid, or change the goal",
            siege_cell_legend[kind].name, siege_goal_names[goal],
            marker(draft->problems, siege_cell_legend[kind].letter, siege_cell_legend[kind].name)
                .text);
    }
}

static void check_complete(Draft *draft) {
    const Place top = whole_level(draft->problems, grid_place(&draft->grid, 0, 0));
    if (!draft->start.line) {
        problem_at(draft->problems, top, "the room has no start; put %s where the sapper begins",
                   marker(draft->problems, SIEGE_START_LETTER, "start").text);
    }
    if (room_draft_lacks(&draft->level->room, CELL_EXIT)) {
        problem_at(draft->problems, top, "the room has no exit; put %s where the sapper leaves",
                   marker(draft->problems, siege_cell_legend[CELL_EXIT].letter, "exit").text);
    }
    check_goal_has(draft, CELL_PRIZE);
    check_goal_has(draft, CELL_TARGET);
}

void read_room_text(const char *text, Level *level, Problems *problems) {
    level->kind = LEVEL_ROOM;
    const GridForm form = room_form();
    Draft draft = {.level = level, .problems = problems};
    Source source;
    if (source_split(text, form.letters, &source, problems)) {
        const size_t stray_lines = problems->count;
        const bool has_grid = read_grid(&source, &form, &draft.grid, problems);
        for (size_t y = 0; y < source.row_count; y++) {
            for (size_t x = 0; x < source.rows[y].length; x++) {
                read_cell(&draft, x, y);
            }
        }
        const bool grid_is_sound = problems->count == stray_lines && draft.start.line;
        face_the_start(&level->room);
        read_settings(&source, KEYS, COUNT_OF(KEYS), &draft, problems);
        if (has_grid) {
            check_complete(&draft);
        }
        if (problems->wants_warnings && grid_is_sound) {
            warn_of_room(&level->room, &draft.grid, problems);
        }
    }
    source_free(&source);
}
