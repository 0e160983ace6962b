#include "level/level_write.h"

#include "level/lesson_text.h"
#include "level/scenario_text.h"
#include "level/sun_text.h"
#include "rules/siege/legend.h"

static void write_word(Bytes *text, const char *key, const char *word, bool is_default) {
    if (!is_default) {
        bytes_print(text, "%s: %s\n", key, word);
    }
}

static void write_number(Bytes *text, const char *key, int number) {
    if (number) {
        bytes_print(text, "%s: %d\n", key, number);
    }
}

static void end_paragraph(Bytes *text) {
    if (text->size >= 2 && text->data[text->size - 2] != '\n') {
        bytes_push(text, '\n');
    }
}

static void write_grid(Bytes *text, const char *letters, size_t pitch, size_t width,
                       size_t height) {
    end_paragraph(text);
    for (size_t y = 0; y < height; y++) {
        bytes_append(text, letters + y * pitch, width);
        bytes_push(text, '\n');
    }
}

static void write_carry(const SiegeRoom *room, Bytes *text) {
    size_t count = 0;
    for (size_t material = 0; material < SIEGE_MATERIALS; material++) {
        if (room->carry[material]) {
            bytes_print(text, "%s %s %d", count++ ? "," : "carry:", siege_material_names[material],
                        room->carry[material]);
        }
    }
    bytes_append(text, "\n", count > 0);
}

static void write_needs(Verbs needs, Bytes *text) {
    size_t count = 0;
    for (size_t verb = 0; verb < VERB_COUNT; verb++) {
        if (needs & VERB_BIT(verb)) {
            bytes_print(text, "%s %s", count++ ? "," : "needs:", VERB_NAMES[verb]);
        }
    }
    bytes_append(text, "\n", count > 0);
}

static void write_faces(const SiegeRoom *room, Bytes *text) {
    for (size_t i = 0; i < room->defender_count; i++) {
        const uint8_t cell = room->defender_cell[i];
        const bool faces_left = room->defender_facing[i] == FACING_LEFT;
        if (faces_left != (SIEGE_COLUMN(room->start) < SIEGE_COLUMN(cell))) {
            bytes_print(text, "face: %d,%d %s\n", SIEGE_COLUMN(cell), SIEGE_ROW(cell),
                        faces_left ? "left" : "right");
        }
    }
}

static void write_room(const Level *level, Bytes *text) {
    const SiegeRoom *room = &level->room;
    write_word(text, "theme", siege_theme_names[room->theme], room->theme == THEME_RIVER);
    write_word(text, "sky", siege_sky_names[room->sky], room->sky == SKY_DAY);
    write_word(text, "goal", siege_goal_names[room->goal], room->goal == GOAL_ESCAPE);
    write_carry(room, text);
    write_faces(room, text);
    write_needs(level->needs, text);
    write_number(text, "par", room->par);

    char letters[UINT8_MAX + 1] = "";
    for (size_t cell = 0; cell < SIEGE_CELLS; cell++) {
        letters[cell] = siege_cell_legend[room->cells[cell]].letter;
    }
    for (size_t i = 0; i < room->defender_count; i++) {
        letters[room->defender_cell[i]] = siege_defender_legend[room->defender_kind[i]].letter;
    }
    letters[room->start] = SIEGE_START_LETTER;
    write_grid(text, letters, SIEGE_CELL(0, 1), SIEGE_COLUMNS, SIEGE_ROWS);
}

static void write_scenario(const Level *level, Bytes *text) {
    const CommandScenario *scenario = &level->scenario;
    if (scenario->goal.kind != GOAL_CONQUER) {
        bytes_print(text, "goal: ");
        write_goal(&scenario->goal, text);
        bytes_push(text, '\n');
    }
    write_word(text, "protect", piece_word(scenario->ward), scenario->ward == UNIT_NONE);
    write_number(text, "limit", scenario->limit_low | scenario->limit_high << 8);
    if (level->names_opponent || scenario->skill[1] != SKILL_IDLE) {
        bytes_print(text, "opponent: ");
        write_opponent(scenario, text);
        bytes_push(text, '\n');
    }
}

// What has a letter goes into the grid instead.
static void write_placement(Placement placement, char letters[MAP_CELLS], Bytes *text) {
    const int side = placement.what & PLACE_SECOND_SIDE ? 2 : 1;
    const uint8_t kind = placement.what & PLACE_KIND_MASK;
    if (kind == PLACE_HOUR) {
        write_hour(placement.x, text);
    } else if (kind >= PLACE_BOTH_GOLD && kind < PLACE_HOUR) {
        bytes_print(text, "store: both %s %d\n", STORE_NAMES[kind - PLACE_BOTH_GOLD],
                    placement.x | placement.y << 8);
    } else if (kind >= PLACE_GOLD) {
        bytes_print(text, "store: %d %s %d\n", side, STORE_NAMES[kind - PLACE_GOLD],
                    placement.x | placement.y << 8);
    } else if (placement.what & PLACE_BUILDING && command_buildings[kind].letter) {
        letters[placement.y * MAP_SIZE + placement.x] = command_buildings[kind].letter;
    } else {
        bytes_print(text, "place: %d %s %d,%d\n", side, piece_word(placement.what), placement.x,
                    placement.y);
    }
}

// Any hour but the first is a placement, and keeps its place among the others.
static void write_sun(const CommandLevel *map, Bytes *text) {
    bool has_hour = false;
    for (size_t i = 0; i < map->placement_count; i++) {
        has_hour |= map->placements[i].what == PLACE_HOUR;
    }
    if (map->options & MAP_SUN && !has_hour) {
        write_hour(0, text);
    }
    write_word(text, "power", "on", !(map->options & MAP_POWER));
    write_word(text, "surges", "on", !(map->options & MAP_SURGES));
    write_word(text, "flares", "on", !(map->options & MAP_FLARES));
}

static void write_map(const Level *level, Bytes *text) {
    const CommandLevel *map = &level->map;
    write_scenario(level, text);
    write_word(text, "starts", "fixed", !(map->options & MAP_STARTS_FIXED));
    write_word(text, "fog", "off", !(map->options & MAP_NO_FOG));
    write_sun(map, text);
    write_number(text, "seed", map->seed);
    end_paragraph(text);
    write_lesson(level, text);
    end_paragraph(text);

    char letters[MAP_CELLS];
    for (size_t cell = 0; cell < MAP_CELLS; cell++) {
        letters[cell] = map->cells[cell] == CELL_CABLE ? MAP_CABLE_LETTER
                                                       : command_terrain[map->cells[cell]].letter;
    }
    for (size_t i = 0; i < map->placement_count; i++) {
        write_placement(map->placements[i], letters, text);
    }
    for (size_t i = 0; i < map->start_count; i++) {
        letters[map->start_y[i] * MAP_SIZE + map->start_x[i]] = MAP_START_LETTER;
    }
    write_grid(text, letters, MAP_SIZE, map->width, map->height);
}

void level_write_text(const Level *level, Bytes *text) {
    write_word(text, "name", level->name, !level->name[0]);
    write_word(text, "hint", level->hint, !level->hint[0]);
    (level->kind == LEVEL_ROOM ? write_room : write_map)(level, text);
}
