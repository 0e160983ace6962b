#include "io/input.h"
#include "io/spelling.h"
#include "level/scenario_text.h"
#include "rules/siege/legend.h"
#include "tiled/script.h"
#include "tiled/stamps.h"
#include "tiled/tiled.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    MAX_PROPERTY_LINES = 65536
};

static const char *const NOUNS[LEVEL_KINDS] = {[LEVEL_ROOM] = "room", [LEVEL_MAP] = "map"};

// The cells that the level covers, as Tiled counts them.
typedef struct {
    int left, top, width, height;
} Frame;

typedef struct {
    Reading reading;
    LevelKind kind;
    Frame frame;
    const Stamp *ground[MAP_SIZE][MAP_SIZE], *standing[MAP_SIZE][MAP_SIZE]; // the topmost of each
    Script script;
    size_t property_lines;
    size_t notes;
    const char *order;
} Import;

bool is_tiled_path(const char *path) {
    return has_extension(path, ".tmx") || has_extension(path, ".tmj");
}

// ---- The shape

static bool has_legal_size(LevelKind kind, double width, double height) {
    return kind == LEVEL_ROOM ? width == SIEGE_COLUMNS && height == SIEGE_ROWS
                              : is_whole(width, MAP_MIN_SIZE, MAP_SIZE) &&
                                    is_whole(height, MAP_MIN_SIZE, MAP_SIZE);
}

static bool refuse_size(Reading *reading, double width, double height) {
    return complain(reading,
                    "its size is %.10gx%.10g cells, but a room is %dx%d and a map %d to %d each "
                    "way; use Map > Resize Map",
                    width, height, SIEGE_COLUMNS, SIEGE_ROWS, MAP_MIN_SIZE, MAP_SIZE);
}

static bool check_header(Reading *reading, const json_t *map) {
    const char *orientation = text_in(map, "orientation");
    const double across = number_in(map, "tilewidth", 0), down = number_in(map, "tileheight", 0);
    const double width = number_in(map, "width", 0), height = number_in(map, "height", 0);
    if (*orientation && strcmp(orientation, "orthogonal") != 0) {
        complain(reading, "its orientation is '%s'; make it orthogonal in Map > Map Properties",
                 printable(orientation).text);
    }
    if (across != CELL_PIXELS || down != CELL_PIXELS) {
        complain(reading, "its tile size is %gx%g pixels; make it %dx%d in Map > Map Properties",
                 across, down, CELL_PIXELS, CELL_PIXELS);
    }
    if (!flag_in(map, "infinite", false) && !has_legal_size(LEVEL_ROOM, width, height) &&
        !has_legal_size(LEVEL_MAP, width, height)) {
        refuse_size(reading, width, height);
    }
    return !reading->complaints;
}

// The kind that more of the tiles belong to; failing that, the kind that is so high.
static LevelKind kind_of(const json_t *map, Stamps stamps) {
    long for_room = 0;
    for (size_t i = 0; i < stamps.count; i++) {
        for_room += !stamps.list[i].as[LEVEL_MAP] - !stamps.list[i].as[LEVEL_ROOM];
    }
    const bool is_room = for_room ? for_room > 0 : number_in(map, "height", 0) == SIEGE_ROWS;
    return is_room ? LEVEL_ROOM : LEVEL_MAP;
}

static Frame frame_round(Stamps stamps, LevelKind kind) {
    int left = INT_MAX, top = INT_MAX, right = INT_MIN, bottom = INT_MIN;
    for (size_t i = 0; i < stamps.count; i++) {
        const Stamp *stamp = &stamps.list[i];
        const int size = stamp->as[kind] ? stamp->as[kind]->size : 1;
        left = MIN(left, stamp->x);
        top = MIN(top, stamp->y);
        right = MAX(right, stamp->x + size);
        bottom = MAX(bottom, stamp->y + size);
    }
    return (Frame){left, top, right - left, bottom - top};
}

// An infinite map is what is painted on it, unless that lies within the size it was made with.
static bool find_frame(Import *import, const json_t *map, Stamps stamps) {
    const double width = number_in(map, "width", 0), height = number_in(map, "height", 0);
    const bool is_legal = has_legal_size(import->kind, width, height);
    import->frame = is_legal ? (Frame){0, 0, (int)width, (int)height} : (Frame){0};
    if (!flag_in(map, "infinite", false) || !stamps.count) {
        return is_legal ||
               complain(&import->reading,
                        "its size is %.10gx%.10g cells, but it has a %s's tiles; resize it to %s",
                        width, height, NOUNS[import->kind],
                        import->kind == LEVEL_ROOM ? "16x13" : "between 16x16 and 32x32");
    }
    const Frame painted = frame_round(stamps, import->kind);
    if (has_legal_size(import->kind, painted.width, painted.height)) {
        import->frame = painted;
    } else if (!is_legal || painted.left < 0 || painted.top < 0 ||
               painted.left + painted.width > width || painted.top + painted.height > height) {
        return complain(&import->reading,
                        "its tiles run from cell %d,%d to %d,%d, a size of %dx%d, but a %s is %s; "
                        "erase stray tiles, or paint it out to its corners",
                        painted.left, painted.top, painted.left + painted.width - 1,
                        painted.top + painted.height - 1, painted.width, painted.height,
                        NOUNS[import->kind],
                        import->kind == LEVEL_ROOM ? "16x13" : "16 to 32 each way");
    }
    return true;
}

// ---- The cells

static void refuse_stamp(Import *import, const Stamp *stamp, char *fault) {
    char *place = stamp_place(stamp);
    complain(&import->reading, "%s: %s", place, fault);
    free(place);
    free(fault);
}

static void lay(Import *import, const Stamp *stamp) {
    const Tile *tile = stamp->as[import->kind];
    const int x = stamp->x - import->frame.left, y = stamp->y - import->frame.top;
    if (!tile) {
        refuse_stamp(import, stamp,
                     format_text("'%s' is a %s's tile, and this is a %s; paint over it",
                                 stamp->as[!import->kind]->type, NOUNS[!import->kind],
                                 NOUNS[import->kind]));
        return;
    }
    if (x < 0 || y < 0 || x >= import->frame.width || y >= import->frame.height) {
        refuse_stamp(import, stamp,
                     format_text("the %s is outside the %dx%d %s; move it in, or erase it",
                                 tile->type, import->frame.width, import->frame.height,
                                 NOUNS[import->kind]));
        return;
    }
    if (!tile->letter) {
        group_add(script_group(&import->script, "place"),
                  format_text("%d %s %d,%d", tile->what & PLACE_SECOND_SIDE ? 2 : 1,
                              piece_word(tile->what), x, y),
                  stamp_place(stamp));
        return;
    }
    if (tile->role == TILE_GROUND) {
        import->ground[y][x] = stamp;
        // A room's tiles hide all that is beneath them; a map's pieces stand on its ground.
        if (import->kind == LEVEL_ROOM) {
            import->standing[y][x] = NULL;
        }
        return;
    }
    const Stamp *below = import->standing[y][x];
    const Tile *covered = below ? below->as[import->kind] : NULL;
    if (covered && covered != tile) {
        refuse_stamp(import, stamp,
                     format_text("the %s stands on the %s of layer '%s'; move one of them",
                                 tile->type, covered->type, printable(below->layer).text));
        return;
    }
    import->standing[y][x] = stamp;
}

static char read_cell(Import *import, int x, int y) {
    const Stamp *ground = import->ground[y][x];
    const Stamp *stamp = import->standing[y][x] ? import->standing[y][x] : ground;
    if (!stamp) {
        import->script.cell_origins[y][x] =
            format_text("cell %d,%d", import->frame.left + x, import->frame.top + y);
        return tiles_of(import->kind)->tiles[0].letter;
    }
    const Tile *tile = stamp->as[import->kind];
    import->script.cell_origins[y][x] = stamp_place(stamp);
    // Text cannot say this, as the piece's letter takes the ground's place.
    if (import->kind == LEVEL_MAP && ground && ground != stamp &&
        ground->as[LEVEL_MAP]->what != TERRAIN_GRASS) {
        refuse_stamp(import, stamp,
                     format_text("the %s stands on %s; move it, or put the grass tile there",
                                 tile->type, ground->as[LEVEL_MAP]->type));
    }
    if (tile->role == TILE_DEFENDER && tile->facing != FACES_THE_START) {
        const bool faces_left = (tile->facing == FACING_LEFT) != stamp->is_flipped;
        group_add(script_group(&import->script, "face"),
                  format_text("%d,%d %s", x, y, faces_left ? "left" : "right"), stamp_place(stamp));
    }
    return tile->letter;
}

static void read_cells(Import *import, Stamps stamps) {
    for (size_t i = 0; i < stamps.count; i++) {
        lay(import, &stamps.list[i]);
    }
    for (int y = 0; y < import->frame.height; y++) {
        char *row = allocate(MAP_SIZE + 1, 1);
        for (int x = 0; x < import->frame.width; x++) {
            row[x] = read_cell(import, x, y);
        }
        group_add(&import->script.grid, row, NULL);
    }
}

// ---- The properties

static char *value_of(const json_t *property) {
    const json_t *value = json_object_get(property, "value");
    if (json_is_boolean(value) || strcmp(text_in(property, "type"), "bool") == 0) {
        const bool is_on = json_is_true(value) || strcmp(text_in(property, "value"), "true") == 0;
        return format_text("%s", is_on ? "on" : "off");
    }
    return json_is_number(value) ? format_text("%.15g", json_number_value(value))
                                 : format_text("%s", text_in(property, "value"));
}

static void join_lines(char *text) {
    while ((text = strpbrk(text, "\r\n"))) {
        *text = ' ';
    }
}

// Each line of the value is one of the group's. `key` is NULL for comments, which may be blank.
static void add_lines(Import *import, Group *group, const char *key, char *value) {
    const bool has_several = strchr(value, '\n');
    size_t number = 1;
    for (char *line; (line = strsep(&value, "\n")); number++) {
        join_lines(line);
        if (!line[strspn(line, " \t")] && (key || !value)) {
            continue;
        }
        if (++import->property_lines > MAX_PROPERTY_LINES) {
            return;
        }
        group_add(group, format_text("%s", line),
                  !key          ? NULL
                  : has_several ? format_text("property '%s', line %zu", key, number)
                                : format_text("property '%s'", key));
    }
}

// A slip of one letter is an error. Any other name is the designer's own, and is kept.
static void read_stray_property(Import *import, const char *name, const char *value) {
    const Name shown = printable(name);
    Spelling spelling = {.typed = shown.text};
    for (size_t i = 0; i < import->script.keys.count; i++) {
        if (!import->script.keys.list[i].has_lookalikes) {
            spelling_offer(&spelling, import->script.keys.list[i].name);
        }
    }
    if (spelling.distance <= 1) {
        complain(&import->reading, "property '%s': unknown key; did you mean '%s'?", shown.text,
                 spelling.nearest);
        return;
    }
    if (import->notes++ < MAX_LISTED_PROBLEMS) {
        report_file(import->reading.path,
                    "property '%s': note: a %s has no such key, so it is only a comment",
                    shown.text, NOUNS[import->kind]);
    }
    char *comment = format_text("%s: %s", name, value);
    add_lines(import, &import->script.comments, NULL, comment);
    free(comment);
}

static void read_property(Import *import, const json_t *property) {
    Script *script = &import->script;
    const char *name = text_in(property, "name");
    char *value = value_of(property);
    Group *group = script_group(script, name);
    if (group) {
        const Key *key = &script->keys.list[group - script->settings];
        if (!key->repeats) {
            join_lines(value);
        }
        add_lines(import, group, key->name, value);
    } else if (strcasecmp(name, COMMENTS_PROPERTY) == 0) {
        add_lines(import, &script->comments, NULL, value);
    } else if (strcmp(name, ORDER_PROPERTY) == 0) {
        import->order = text_in(property, "value");
    } else if (*value) {
        read_stray_property(import, name, value);
    }
    free(value);
}

static bool read_properties(Import *import, const json_t *map) {
    const json_t *properties = json_object_get(map, "properties");
    if (json_object_size(properties)) {
        return complain(&import->reading,
                        "its properties are as Tiled wrote them before 1.2; save it again");
    }
    for (size_t i = 0; i < json_array_size(properties); i++) {
        read_property(import, json_array_get(properties, i));
    }
    return import->property_lines <= MAX_PROPERTY_LINES ||
           complain(&import->reading, "its properties are over the limit of %d lines; shorten them",
                    MAX_PROPERTY_LINES);
}

// A room that names no theme looks as it does in Tiled.
static void read_painted_theme(Import *import, Stamps stamps) {
    Group *group = script_group(&import->script, "theme");
    size_t counts[SIEGE_THEMES] = {0};
    uint8_t theme = THEME_RIVER;
    for (size_t i = 0; i < stamps.count; i++) {
        const Stamp *stamp = &stamps.list[i];
        const bool is_air = stamp->as[LEVEL_ROOM] == tiles_of(LEVEL_ROOM)->tiles;
        counts[stamp->theme] += !is_air;
        theme = counts[stamp->theme] > counts[theme] ? stamp->theme : theme;
    }
    if (!group->count && theme != THEME_RIVER) {
        group_add(group, format_text("%s", siege_theme_names[theme]), NULL);
    }
}

bool tiled_load(LevelText *text) {
    Import *import = allocate(1, sizeof *import);
    import->reading.path = text->path;
    import->order = "";
    json_t *map = document_load(&import->reading, text->path, "map");
    Stamps stamps = {0};
    bool ok =
        map && check_header(&import->reading, map) && read_stamps(&import->reading, map, &stamps);
    // If no tile could be read, all that would follow is that the level is empty.
    ok = ok && (stamps.count || !import->reading.complaints);
    if (ok) {
        text->kind = import->kind = kind_of(map, stamps);
        import->script.keys = keys_of(import->kind);
        ok = find_frame(import, map, stamps) && read_properties(import, map);
    }
    if (ok) {
        if (import->kind == LEVEL_ROOM) {
            read_painted_theme(import, stamps);
        }
        read_cells(import, stamps);
        script_join(&import->script, import->order, text);
        text->is_flawed = import->reading.complaints > 0;
    }
    script_free(&import->script);
    free(stamps.list);
    json_decref(map);
    free(import);
    return ok;
}
