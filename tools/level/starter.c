#include "level/starter.h"

#include "level/scenario_text.h"
#include "level/sun_text.h"
#include "rules/siege/legend.h"

#include <string.h>

enum {
    LEGEND_COLUMNS = 4,
    LEGEND_NAME_WIDTH = 15
};

static const char ROOM[] = "\n"
                           "name: My Room\n"
                           "hint: Tap B to dig. Take the gold, then leave by the gate.\n"
                           "goal: steal\n"
                           "theme: river\n"
                           "sky: day\n"
                           "carry: earth 0, wood 0, powder 0\n"
                           "\n"
                           "................\n"
                           "................\n"
                           "................\n"
                           "................\n"
                           "................\n"
                           "................\n"
                           "................\n"
                           "......%%........\n"
                           "......%%........\n"
                           "......%%........\n"
                           ".E.@..%%.....$..\n"
                           "%%%%%%%%%%%%%%%%\n"
                           "################\n";

static const char MAP[] = "\n"
                          "name: My Map\n"
                          "hint: Mine gold, raise a barracks, take the ford.\n"
                          "opponent: easy\n"
                          "\n"
                          "TTT......~~.......##\n"
                          "TT....M..~~........#\n"
                          "T........~~.........\n"
                          "T.S......~~.........\n"
                          "T........~~....#....\n"
                          "T........~~.........\n"
                          "....................\n"
                          "....................\n"
                          "....................\n"
                          "....................\n"
                          ".........~~........T\n"
                          "....#....~~.....S..T\n"
                          ".........~~........T\n"
                          ".........~~.M......T\n"
                          "#........~~.......TT\n"
                          "##.......~~......TTT\n";

// A table of letters, in comment lines.
typedef struct {
    Bytes *text;
    size_t count;
    size_t padding; // due before the next on this line
} Legend;

static void add_letter(Legend *legend, char letter, const char *name) {
    if (!letter) {
        return;
    }
    if (legend->count++ % LEGEND_COLUMNS == 0) {
        bytes_print(legend->text, "\n;   %c %s", letter, name);
    } else {
        bytes_print(legend->text, "%*s %c %s", (int)legend->padding, "", letter, name);
    }
    legend->padding = LEGEND_NAME_WIDTH - MIN(strlen(name), LEGEND_NAME_WIDTH);
}

// A NULL among the words is skipped.
static void list_words(Bytes *text, const char *heading, const char *const *words, size_t count) {
    bytes_print(text, ";   %-10s", heading);
    for (size_t i = 0; i < count; i++) {
        if (words[i]) {
            bytes_print(text, " %s", words[i]);
        }
    }
    bytes_push(text, '\n');
}

static void write_room(Bytes *text) {
    Legend legend = {.text = text};
    bytes_print(text,
                "; A room of Siege: %d cells across and %d down, with one start and one exit.\n;",
                SIEGE_COLUMNS, SIEGE_ROWS);
    add_letter(&legend, SIEGE_START_LETTER, "start");
    for (size_t kind = 0; kind < SIEGE_CELL_KINDS; kind++) {
        add_letter(&legend, siege_cell_legend[kind].letter, siege_cell_legend[kind].name);
    }
    bytes_print(text, "\n;\n; Defenders, %d at most:", SIEGE_DEFENDER_LIMIT);
    legend.count = 0;
    for (size_t kind = 0; kind < SIEGE_DEFENDER_KINDS; kind++) {
        add_letter(&legend, siege_defender_legend[kind].letter, siege_defender_legend[kind].name);
    }
    bytes_print(text, "\n;\n; A name has up to %d letters and a hint %d. The choices are:\n",
                SIEGE_NAME_LIMIT, SIEGE_HINT_LIMIT);
    list_words(text, "goal", siege_goal_names, SIEGE_GOALS);
    list_words(text, "theme", siege_theme_names, SIEGE_THEMES);
    list_words(text, "sky", siege_sky_names, SIEGE_SKIES);
    bytes_print(text, "%s", ROOM);
}

static void write_map(Bytes *text) {
    Legend legend = {.text = text};
    bytes_print(
        text,
        "; A map of Command: %d to %d cells each way, with a start for each side. A start\n"
        "; or a mine covers 2x2 cells: mark the top left one, and leave the rest as grass.\n;",
        MAP_MIN_SIZE, MAP_SIZE);
    add_letter(&legend, MAP_START_LETTER, "start");
    for (size_t kind = 0; kind < MAP_BUILDING_KINDS; kind++) {
        add_letter(&legend, command_buildings[kind].letter, command_buildings[kind].name);
    }
    for (size_t kind = 0; kind < TERRAIN_KINDS; kind++) {
        add_letter(&legend, command_terrain[kind].letter,
                   kind == TERRAIN_WALL          ? "side 1's wall"
                   : kind == TERRAIN_SECOND_WALL ? "side 2's wall"
                                                 : command_terrain[kind].name);
    }
    add_letter(&legend, MAP_CABLE_LETTER, command_buildings[BUILDING_CABLE].name);
    bytes_print(
        text,
        "\n;\n; A name has up to %d letters and a hint %d. 'place: 2 rifleman 10,4' gives side\n"
        "; 2 a unit or building at column 10, row 4, counting from 0. The choices are:\n",
        MAP_NAME_LIMIT, MAP_HINT_LIMIT);
    const char *units[UNIT_KINDS], *buildings[MAP_BUILDING_KINDS];
    name_units(units);
    name_buildings(buildings);
    list_words(text, "opponent", SKILL_NAMES, SKILL_OWN);
    list_words(text, "units", units, UNIT_KINDS);
    list_words(text, "buildings", buildings, PLAIN_BUILDING_KINDS);
    list_words(text, "sun", SUN_NAMES, SUN_WORDS);
    bytes_print(text,
                "; With 'power: on' there are cables, 'surges: on', 'flares: on' and more:\n");
    list_words(text, "buildings", buildings + PLAIN_BUILDING_KINDS,
               MAP_BUILDING_KINDS - PLAIN_BUILDING_KINDS);
    bytes_print(text, "%s", MAP);
}

void write_starter(LevelKind kind, Bytes *text) {
    (kind == LEVEL_ROOM ? write_room : write_map)(text);
}
