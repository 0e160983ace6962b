#include "tiled/tiles.h"

#include "level/scenario_text.h"
#include "rules/siege/legend.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#define SHEET_PREFIX "kohei-"

// So that a row holds two defenders' facings, or one side's units or buildings.
enum {
    ROOM_COLUMNS = 6,
    MAP_COLUMNS = 7,
    LARGE_COLUMNS = 4,
    POWER_COLUMNS = 4,
};

static void add(Tiles *list, Tile tile, const char *name, const char *suffix) {
    snprintf(tile.type, sizeof tile.type, "%s%s", name, suffix);
    tile.size = MAX(tile.size, 1);
    list->tiles[list->count++] = tile;
}

static void add_room_tiles(Tiles *list) {
    static const char *const FACINGS[] = {
        [FACING_RIGHT] = " right", [FACING_LEFT] = " left", [FACES_THE_START] = ""};
    for (uint8_t kind = 0; kind < SIEGE_CELL_KINDS; kind++) {
        const SiegeLegend *cell = &siege_cell_legend[kind];
        if (cell->letter) {
            add(list, (Tile){.what = kind, .letter = cell->letter}, cell->name, "");
        }
    }
    add(list, (Tile){.role = TILE_START, .letter = SIEGE_START_LETTER}, "start", "");
    for (uint8_t kind = 0; kind < SIEGE_DEFENDER_KINDS; kind++) {
        const SiegeLegend *defender = &siege_defender_legend[kind];
        Tile tile = {.role = TILE_DEFENDER, .what = kind, .letter = defender->letter};
        for (tile.facing = COUNT_OF(FACINGS); tile.facing-- > 0;) {
            add(list, tile, defender->name, FACINGS[tile.facing]);
        }
    }
}

static void add_side(Tiles *list, uint8_t side_bit, const char *suffix) {
    const char *names[PLACE_BUILDING + MAP_BUILDING_KINDS] = {NULL};
    name_units(names);
    name_buildings(names + PLACE_BUILDING);
    for (uint8_t what = 0; what < COUNT_OF(names); what++) {
        if (names[what]) {
            const Tile tile = {
                .role = TILE_PIECE,
                .what = what | side_bit,
                .size = what & PLACE_BUILDING ? command_buildings[what & PLACE_KIND_MASK].size : 1,
                .is_power = what >= PLACE_BUILDING + PLAIN_BUILDING_KINDS};
            add(list, tile, names[what], suffix);
        }
    }
}

static void add_map_tiles(Tiles *list) {
    for (uint8_t kind = 0; kind < TERRAIN_KINDS; kind++) {
        const Tile tile = {.what = kind, .letter = command_terrain[kind].letter};
        if (kind == TERRAIN_WALL || kind == TERRAIN_SECOND_WALL) {
            add(list, tile, "wall", kind == TERRAIN_WALL ? " 1" : " 2");
        } else {
            add(list, tile, command_terrain[kind].name, "");
        }
    }
    const uint8_t keep_size = command_buildings[BUILDING_KEEP].size;
    add(list, (Tile){.role = TILE_START, .letter = MAP_START_LETTER, .size = keep_size}, "start",
        "");
    add_side(list, 0, " 1");
    const BuildingInfo *mine = &command_buildings[BUILDING_MINE];
    add(list,
        (Tile){.role = TILE_PIECE,
               .what = PLACE_BUILDING + BUILDING_MINE,
               .letter = mine->letter,
               .size = mine->size},
        mine->name, "");
    add_side(list, PLACE_SECOND_SIDE, " 2");
    add(list, (Tile){.what = CELL_CABLE, .letter = MAP_CABLE_LETTER, .is_power = true},
        command_buildings[BUILDING_CABLE].name, "");
}

const Tiles *tiles_of(LevelKind kind) {
    static Tiles lists[LEVEL_KINDS];
    if (!lists[kind].count) {
        (kind == LEVEL_ROOM ? add_room_tiles : add_map_tiles)(&lists[kind]);
    }
    return &lists[kind];
}

const Tile *tile_of_type(LevelKind kind, const char *type) {
    const Tiles *list = tiles_of(kind);
    for (size_t i = 0; i < list->count; i++) {
        if (strcasecmp(list->tiles[i].type, type) == 0) {
            return &list->tiles[i];
        }
    }
    return NULL;
}

static Sheet sheet_of(LevelKind kind, const char *name, size_t size, bool is_power,
                      size_t columns) {
    Sheet sheet = {.kind = kind, .size = size, .columns = columns};
    snprintf(sheet.name, sizeof sheet.name, SHEET_PREFIX "%s", name);
    const Tiles *list = tiles_of(kind);
    for (size_t i = 0; i < list->count; i++) {
        if (list->tiles[i].size == size && list->tiles[i].is_power == is_power) {
            sheet.tiles[sheet.count++] = &list->tiles[i];
        }
    }
    sheet.rows = howmany(sheet.count, columns);
    return sheet;
}

uint8_t theme_of_tileset(const char *name) {
    const size_t prefix = strlen(SHEET_PREFIX);
    for (uint8_t theme = 0; theme < SIEGE_THEMES; theme++) {
        if (strncmp(name, SHEET_PREFIX, prefix) == 0 &&
            strcmp(name + prefix, siege_theme_names[theme]) == 0) {
            return theme;
        }
    }
    return THEME_RIVER;
}

size_t sheets_of(LevelKind kind, uint8_t theme, Sheet sheets[MAX_SHEETS]) {
    if (kind == LEVEL_ROOM) {
        sheets[0] = sheet_of(kind, siege_theme_names[theme], 1, false, ROOM_COLUMNS);
        sheets[0].theme = theme;
        return 1;
    }
    sheets[0] = sheet_of(kind, "map", 1, false, MAP_COLUMNS);
    sheets[1] = sheet_of(kind, "map-large", 2, false, LARGE_COLUMNS);
    sheets[2] = sheet_of(kind, "map-power", 1, true, POWER_COLUMNS);
    return 3;
}
