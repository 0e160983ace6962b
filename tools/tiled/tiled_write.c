#include "image/png_file.h"
#include "io/input.h"
#include "level/scenario_text.h"
#include "level/sun_text.h"
#include "rules/siege/legend.h"
#include "tiled/art.h"
#include "tiled/script.h"
#include "tiled/tiled.h"
#include "tiled/tmx.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define FORMAT_VERSION "1.8"

enum {
    // The help is as high as the level, and so can be read when that fills the window.
    ROOM_HELP_LINES = 29,
    MAP_HELP_LINES = 39,
    HELP_COLUMNS = 23,
    DECIMAL = 10,
};

typedef struct {
    const Level *level;
    Script script;
    Sheet sheets[MAX_SHEETS];
    size_t sheet_count;
    json_t *layers;
    int next_object;
} Export;

static int cell_count(const Sheet *sheet) {
    return (int)(sheet->columns * sheet->rows);
}

static json_t *tileset_of(const Sheet *sheet) {
    const int side = (int)sheet->size * CELL_PIXELS;
    json_t *tiles = json_array();
    for (size_t i = 0; i < sheet->count; i++) {
        json_array_append_new(tiles,
                              json_pack("{si ss}", "id", (int)i, "type", sheet->tiles[i]->type));
    }
    return json_pack("{ss si si si si ss+ si si so}", "name", sheet->name, "tilewidth", side,
                     "tileheight", side, "tilecount", cell_count(sheet), "columns",
                     (int)sheet->columns, "image", sheet->name, ".png", "imagewidth",
                     side * (int)sheet->columns, "imageheight", side * (int)sheet->rows, "tiles",
                     tiles);
}

static json_t *tilesets_of(const Export *export) {
    json_t *tilesets = json_array();
    int first_gid = 1;
    for (size_t i = 0; i < export->sheet_count; i++) {
        json_t *entry = json_pack("{si}", "firstgid", first_gid);
        json_object_update_new(entry, tileset_of(&export->sheets[i]));
        json_array_append_new(tilesets, entry);
        first_gid += cell_count(&export->sheets[i]);
    }
    return tilesets;
}

static int gid_of(const Export *export, TileRole role, uint8_t what, uint8_t facing) {
    int first_gid = 1;
    for (const Sheet *sheet = export->sheets; sheet < export->sheets + export->sheet_count;
         sheet++) {
        for (size_t i = 0; i < sheet->count; i++) {
            const Tile *tile = sheet->tiles[i];
            if (tile->role == role && tile->what == what && tile->facing == facing) {
                return first_gid + (int)i;
            }
        }
        first_gid += cell_count(sheet);
    }
    return 0;
}

static json_t *add_layer(Export *export, const char *type, const char *name) {
    json_t *layer =
        json_pack("{si ss ss si si si sb}", "id", (int)json_array_size(export->layers) + 1, "name",
                  name, "type", type, "x", 0, "y", 0, "opacity", 1, "visible", true);
    json_array_append_new(export->layers, layer);
    return layer;
}

static json_t *add_tile_layer(Export *export, const char *name, int width, int height) {
    json_t *data = json_array();
    json_object_update_new(add_layer(export, "tilelayer", name),
                           json_pack("{si si so}", "width", width, "height", height, "data", data));
    return data;
}

static json_t *add_object(Export *export, json_t *layer, int x, int y, int width, int height) {
    json_t *object = json_pack("{si si si si si sb}", "id", export->next_object++, "x", x, "y", y,
                               "width", width, "height", height, "visible", true);
    json_array_append_new(json_object_get(layer, "objects"), object);
    return object;
}

static json_t *add_object_layer(Export *export, const char *name) {
    json_t *layer = add_layer(export, "objectgroup", name);
    json_object_update_new(layer, json_pack("{ss s[]}", "draworder", "index", "objects"));
    return layer;
}

static bool is_turned(Script *script, uint8_t cell) {
    const Group *faces = script_group(script, "face");
    for (size_t i = 0; i < faces->count; i++) {
        char *rest = faces->lines[i].text;
        const long x = strtol(rest + strcspn(rest, "0123456789"), &rest, DECIMAL);
        const long y = strtol(rest + strcspn(rest, "0123456789"), NULL, DECIMAL);
        if (x == SIEGE_COLUMN(cell) && y == SIEGE_ROW(cell)) {
            return true;
        }
    }
    return false;
}

static void add_room(Export *export) {
    const SiegeRoom *room = &export->level->room;
    json_t *data = add_tile_layer(export, "Room", SIEGE_COLUMNS, SIEGE_ROWS);
    for (size_t cell = 0; cell < SIEGE_CELLS; cell++) {
        json_array_append_new(
            data,
            json_integer(cell == room->start ? gid_of(export, TILE_START, 0, 0)
                                             : gid_of(export, TILE_GROUND, room->cells[cell], 0)));
    }
    for (size_t i = 0; i < room->defender_count; i++) {
        const uint8_t cell = room->defender_cell[i];
        const uint8_t facing =
            is_turned(&export->script, cell) ? room->defender_facing[i] : FACES_THE_START;
        json_integer_set(json_array_get(data, cell),
                         gid_of(export, TILE_DEFENDER, room->defender_kind[i], facing));
    }
}

static void add_piece(Export *export, json_t *layer, int gid, Placement at, int size) {
    const int side = size * CELL_PIXELS;
    json_t *object =
        add_object(export, layer, at.x * CELL_PIXELS, at.y * CELL_PIXELS + side, side, side);
    json_object_set_new(object, "gid", json_integer(gid));
}

static void add_map(Export *export) {
    const CommandLevel *map = &export->level->map;
    json_t *data = add_tile_layer(export, "Ground", map->width, map->height);
    for (size_t i = 0; i < (size_t)map->width * map->height; i++) {
        const uint8_t terrain = map->cells[i / map->width * MAP_SIZE + i % map->width];
        json_array_append_new(data, json_integer(gid_of(export, TILE_GROUND, terrain, 0)));
    }
    json_t *pieces = add_object_layer(export, "Pieces");
    for (size_t i = 0; i < map->start_count; i++) {
        add_piece(export, pieces, gid_of(export, TILE_START, 0, 0),
                  (Placement){0, map->start_x[i], map->start_y[i]},
                  command_buildings[BUILDING_KEEP].size);
    }
    for (size_t i = 0; i < map->placement_count; i++) {
        const Placement at = map->placements[i];
        const uint8_t kind = at.what & PLACE_KIND_MASK;
        if (kind < PLACE_SETTINGS) {
            add_piece(export, pieces, gid_of(export, TILE_PIECE, at.what, 0), at,
                      at.what & PLACE_BUILDING ? command_buildings[kind].size : 1);
        }
    }
}

static bool is_shown_by_tiles(const Key *key) {
    return strcmp(key->name, "face") == 0 || strcmp(key->name, "place") == 0;
}

static void print_choices(Bytes *help, const char *key, const char *const *names, size_t count) {
    for (size_t i = 0; i < count; i++) {
        bytes_print(help, "%s%s %s", i ? "" : key, i ? "," : " is one of", names[i]);
    }
    bytes_push(help, '\n');
}

static void add_help(Export *export, int width, int height) {
    Bytes help = {0};
    bytes_print(
        &help,
        "Settings are in Map > Map Properties.\nAn empty one has its default. Examples:\n\n");
    for (size_t i = 0; i < export->script.keys.count; i++) {
        const Key *key = &export->script.keys.list[i];
        if (!is_shown_by_tiles(key)) {
            bytes_print(&help, "%s%s\n", key->example, key->repeats ? "  (one a line)" : "");
        }
    }
    bytes_push(&help, '\n');
    if (export->level->kind == LEVEL_ROOM) {
        print_choices(&help, "goal", siege_goal_names, SIEGE_GOALS);
        print_choices(&help, "sky", siege_sky_names, SIEGE_SKIES);
        print_choices(&help, "theme", siege_theme_names, SIEGE_THEMES);
        bytes_print(&help, "\nA defender without an arrow faces the start.");
    } else {
        print_choices(&help, "goal", GOAL_NAMES, MATCH_GOALS);
        print_choices(&help, "opponent", SKILL_NAMES, SKILL_OWN);
        print_choices(&help, "sun", SUN_NAMES, SUN_WORDS);
        bytes_print(&help, "\nBlue is side 1, red side 2. A Keep in both colours is a start. Put "
                           "them on the Pieces layer with Insert Tile (T).");
    }
    const int lines = export->level->kind == LEVEL_ROOM ? ROOM_HELP_LINES : MAP_HELP_LINES;
    const int letter_pixels = height * CELL_PIXELS / lines;
    json_t *layer = add_object_layer(export, HELP_LAYER);
    json_object_set_new(layer, "locked", json_true());
    json_object_set_new(add_object(export, layer, width * CELL_PIXELS + CELL_PIXELS / 2, 0,
                                   HELP_COLUMNS * letter_pixels, height * CELL_PIXELS),
                        "text",
                        json_pack("{ss% si ss sb}", "text", help.data, help.size, "pixelsize",
                                  letter_pixels, "color", "#ffffff", "wrap", true));
    free(help.data);
}

static void add_property(json_t *properties, const char *name, const Group *group) {
    Bytes value = {0};
    for (size_t i = 0; i < group->count; i++) {
        bytes_print(&value, "%s%s", i ? "\n" : "", group->lines[i].text);
    }
    bytes_push(&value, '\0');
    json_array_append_new(
        properties, json_pack("{ss ss ss}", "name", name, "type", "string", "value", value.data));
    free(value.data);
}

// Keys that are not set are there too, to be filled in.
static json_t *properties_of(const Script *script, char *order) {
    json_t *properties = json_array();
    for (size_t i = 0; i < script->keys.count; i++) {
        if (!is_shown_by_tiles(&script->keys.list[i])) {
            add_property(properties, script->keys.list[i].name, &script->settings[i]);
        }
    }
    add_property(properties, COMMENTS_PROPERTY, &script->comments);
    add_property(properties, ORDER_PROPERTY, &(Group){&(Line){order, NULL}, 1});
    return properties;
}

static size_t sheets_of_level(const Level *level, Sheet sheets[MAX_SHEETS]) {
    return sheets_of(level->kind, level->kind == LEVEL_ROOM ? level->room.theme : 0, sheets);
}

void tiled_encode(const char *text, const Level *level, bool as_json, Bytes *file) {
    const bool is_room = level->kind == LEVEL_ROOM;
    const int width = is_room ? SIEGE_COLUMNS : level->map.width;
    const int height = is_room ? SIEGE_ROWS : level->map.height;
    Export export = {.level = level,
                     .script.keys = keys_of(level->kind),
                     .layers = json_array(),
                     .next_object = 1};
    export.sheet_count = sheets_of_level(level, export.sheets);
    char *order = script_split(&export.script, level->kind, text);
    (is_room ? add_room : add_map)(&export);
    add_help(&export, width, height);

    json_t *map = json_pack("{ss ss ss ss si si si si sb}", "type", "map", "version",
                            FORMAT_VERSION, "orientation", "orthogonal", "renderorder",
                            "right-down", "width", width, "height", height, "tilewidth",
                            CELL_PIXELS, "tileheight", CELL_PIXELS, "infinite", false);
    json_object_update_new(map, json_pack("{si si so so so}", "nextlayerid",
                                          (int)json_array_size(export.layers) + 1, "nextobjectid",
                                          export.next_object, "properties",
                                          properties_of(&export.script, order), "tilesets",
                                          tilesets_of(&export), "layers", export.layers));
    if (as_json) {
        char *json = json_dumps(map, JSON_INDENT(1));
        bytes_print(file, "%s\n", json);
        free(json);
    } else {
        tmx_print(map, file);
    }
    json_decref(map);
    free(order);
    script_free(&export.script);
}

// Takes the file's bytes. `folder` is empty, or ends in a slash.
static void add_named(Outputs *outputs, const char *folder, const Sheet *sheet,
                      const char *extension, Bytes file) {
    char *path = format_text("%s%s%s", folder, sheet->name, extension);
    outputs_add(outputs, path, file.data, file.size);
    free(path);
    free(file.data);
}

static bool encode_sheet(const Sheet *sheet, Bytes *file) {
    Picture picture = draw_sheet(sheet);
    const bool ok = encode_png(&picture, 0, file);
    picture_free(&picture);
    return ok;
}

static bool holds(const char *path, const struct stat *status, Bytes wanted) {
    Bytes found = {0};
    const bool is_same = S_ISREG(status->st_mode) && (size_t)status->st_size == wanted.size &&
                         input_read(path, wanted.size, &found) && found.size == wanted.size &&
                         memcmp(found.data, wanted.data, wanted.size) == 0;
    free(found.data);
    return is_same;
}

// The user did not name this file, and may have repainted it.
static bool add_missing_picture(Outputs *outputs, const char *folder, const Sheet *sheet) {
    char *path = format_text("%s%s.png", folder, sheet->name);
    Bytes file = {0};
    const bool ok = encode_sheet(sheet, &file);
    struct stat status;
    if (stat(path, &status) != 0) {
        outputs_add(outputs, path, file.data, file.size);
    } else if (ok && !holds(path, &status, file)) {
        report_file(path, "note: it differs from kohei's picture, and is kept; remove it and run "
                          "this again to have kohei's");
    }
    free(file.data);
    free(path);
    return ok;
}

bool tiled_add_level(Outputs *outputs, const char *path, const char *text, const Level *level) {
    Bytes file = {0};
    tiled_encode(text, level, has_extension(path, ".tmj"), &file);
    outputs_add(outputs, path, file.data, file.size);
    free(file.data);

    const char *slash = strrchr(path, '/');
    char *folder = format_text("%.*s", slash ? (int)(slash + 1 - path) : 0, path);
    Sheet sheets[MAX_SHEETS];
    const size_t count = sheets_of_level(level, sheets);
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        ok = add_missing_picture(outputs, folder, &sheets[i]);
    }
    free(folder);
    return ok;
}

static bool add_tilesets_of(Outputs *outputs, const char *folder, LevelKind kind, uint8_t theme) {
    Sheet sheets[MAX_SHEETS];
    const size_t count = sheets_of(kind, theme, sheets);
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        json_t *tileset = json_pack("{ss}", "version", FORMAT_VERSION);
        json_object_update_new(tileset, tileset_of(&sheets[i]));
        Bytes file = {0};
        tmx_print(tileset, &file);
        json_decref(tileset);
        add_named(outputs, folder, &sheets[i], ".tsx", file);
        Bytes picture = {0};
        ok = encode_sheet(&sheets[i], &picture);
        add_named(outputs, folder, &sheets[i], ".png", picture);
    }
    return ok;
}

bool tiled_add_tilesets(Outputs *outputs, const char *folder) {
    char *prefix = format_text("%s/", folder);
    bool ok = add_tilesets_of(outputs, prefix, LEVEL_MAP, 0);
    for (uint8_t theme = 0; ok && theme < SIEGE_THEMES; theme++) {
        ok = add_tilesets_of(outputs, prefix, LEVEL_ROOM, theme);
    }
    free(prefix);
    return ok;
}
