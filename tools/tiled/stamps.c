#include "tiled/stamps.h"

#include "level/problems.h"
#include "tiled/layer_data.h"
#include "tiled/tiled.h"
#include "tiled/tilesets.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_STAMPS = 64 * MAP_CELLS,
    FURTHEST_CELL = 1 << 24,
    MAX_HIDDEN_NOTES = 8,
};

#define RADIANS_PER_DEGREE (M_PI / 180)

typedef struct {
    Reading *reading;
    const json_t *map;
    Tilesets tilesets;
    Bytes stamps;
    size_t seen;      // the bad ones too
    char *last_fault; // a wall of one bad tile gets one message
    size_t hidden;
} Walk;

typedef struct {
    const char *name;
    double x, y; // pixels, with its groups'
} Layer;

char *stamp_place(const Stamp *stamp) {
    return format_text("layer '%s', cell %d,%d", printable(stamp->layer).text, stamp->x, stamp->y);
}

static void note_fault(Walk *walk, const Stamp *stamp, char *fault) {
    if (!walk->last_fault || strcmp(fault, walk->last_fault) != 0) {
        char *place = stamp_place(stamp);
        complain(walk->reading, "%s: %s", place, fault);
        free(place);
    }
    free(walk->last_fault);
    walk->last_fault = fault;
}

// It goes to the cell nearest to its top left pixel. `fault` is NULL, or is taken and freed.
static bool add_stamp(Walk *walk, Layer layer, const Brush *brush, uint32_t gid, double left,
                      double top, char *fault) {
    const double x = floor((layer.x + left) / CELL_PIXELS + 0.5);
    const double y = floor((layer.y + top) / CELL_PIXELS + 0.5);
    if (!is_whole(x, -FURTHEST_CELL, FURTHEST_CELL) ||
        !is_whole(y, -FURTHEST_CELL, FURTHEST_CELL)) {
        free(fault);
        return complain(walk->reading,
                        "layer '%s', cell %g,%g: this tile is far outside any level; erase it",
                        printable(layer.name).text, x, y);
    }
    if (++walk->seen > MAX_STAMPS) {
        free(fault);
        return complain(walk->reading, "it is over the limit of %d tiles; crop it, or merge layers",
                        MAX_STAMPS);
    }
    const Stamp stamp = {{brush->as[LEVEL_ROOM], brush->as[LEVEL_MAP]},
                         (int)x,
                         (int)y,
                         gid & GID_FLIPPED_ACROSS,
                         layer.name,
                         brush->theme};
    if (fault) {
        note_fault(walk, &stamp, fault);
    } else {
        bytes_append(&walk->stamps, &stamp, sizeof stamp);
    }
    return walk->reading->complaints <= MAX_LISTED_PROBLEMS;
}

static bool add_cell(Walk *walk, Layer layer, uint32_t gid, double column, double row) {
    Brush brush = {0};
    char *fault = tilesets_find(&walk->tilesets, gid, "", &brush);
    // A tile stands on the bottom left corner of its cell.
    const double across = fault ? 0 : brush.shift_x;
    const double down = fault ? 0 : brush.shift_y + CELL_PIXELS - brush.height;
    return add_stamp(walk, layer, &brush, gid, column * CELL_PIXELS + across,
                     row * CELL_PIXELS + down, fault);
}

static bool add_block(Walk *walk, Layer layer, const json_t *tree, const json_t *block) {
    const double width = number_in(block, "width", number_in(walk->map, "width", 0));
    const double height = number_in(block, "height", number_in(walk->map, "height", 0));
    const double left = number_in(block, "x", 0), top = number_in(block, "y", 0);
    uint32_t *gids = read_gids(walk->reading, tree, block, width, height);
    bool ok = gids != NULL;
    for (size_t i = 0; ok && i < (size_t)(width * height); i++) {
        const size_t column = i % (size_t)width, row = i / (size_t)width;
        if (gids[i] & ~GID_FLAGS) {
            ok = add_cell(walk, layer, gids[i], left + (double)column, top + (double)row);
        }
    }
    free(gids);
    return ok;
}

static bool add_tile_layer(Walk *walk, Layer layer, const json_t *tree) {
    const json_t *chunks = json_object_get(tree, "chunks");
    const char *data = text_in(tree, "data");
    const bool is_blank = !json_array_size(json_object_get(tree, "data")) &&
                          !json_object_get(tree, "tiles") && !data[strspn(data, " \t\r\n")];
    if (!chunks && !(is_blank && flag_in(walk->map, "infinite", false))) {
        return add_block(walk, layer, tree, tree);
    }
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(chunks); i++) {
        ok = add_block(walk, layer, tree, json_array_get(chunks, i));
    }
    return ok;
}

// However it is stretched or turned, an object is where its middle is.
static bool add_shape(Walk *walk, Layer layer, const json_t *object, const Tilesets *tilesets) {
    const double gid = number_in(object, "gid", 0);
    Brush brush = {0};
    char *fault = NULL;
    if (!is_whole(gid, 0, UINT32_MAX)) {
        return complain(walk->reading, "layer '%s': a gid cannot be %g; save it again from Tiled",
                        printable(layer.name).text, gid);
    }
    if (gid > 0) {
        fault = tilesets_find(tilesets, (uint32_t)gid, class_of(object), &brush);
    } else {
        // A point or a box is a note, unless its type is that of something that stands.
        for (LevelKind kind = 0; kind < (LevelKind)LEVEL_KINDS; kind++) {
            const Tile *tile = tile_of_type(kind, class_of(object));
            brush.as[kind] = tile && tile->role != TILE_GROUND ? tile : NULL;
        }
        if (!brush.as[LEVEL_ROOM] && !brush.as[LEVEL_MAP]) {
            return true;
        }
    }
    if (fault && gid > 0) {
        brush = (Brush){.width = CELL_PIXELS, .height = CELL_PIXELS, .anchor_y = 1};
    }
    double width = number_in(object, "width", 0), height = number_in(object, "height", 0);
    if (gid == 0) {
        brush.width = fmax(width, CELL_PIXELS);
        brush.height = fmax(height, CELL_PIXELS);
    } else if (width == 0 || height == 0) {
        width = brush.width;
        height = brush.height;
    }
    const double across = (0.5 - brush.anchor_x) * width + brush.shift_x;
    const double down = (0.5 - brush.anchor_y) * height + brush.shift_y;
    const double angle = number_in(object, "rotation", 0) * RADIANS_PER_DEGREE;
    const double x = number_in(object, "x", 0) + across * cos(angle) - down * sin(angle);
    const double y = number_in(object, "y", 0) + across * sin(angle) + down * cos(angle);
    return add_stamp(walk, layer, &brush, (uint32_t)gid, x - brush.width / 2, y - brush.height / 2,
                     fault);
}

// What the object does not say, its template does. A template has its own tileset.
static bool add_instance(Walk *walk, Layer layer, json_t *object) {
    char *path;
    json_t *template = document_load_linked(walk->reading, walk->reading->path,
                                            text_in(object, "template"), "template", &path);
    json_t *entry = json_object_get(template, "tileset");
    const bool takes_tile = entry && !json_object_get(object, "gid");
    Tilesets own = {0};
    bool ok = template && (!takes_tile || tilesets_add(&own, walk->reading, path, entry));
    if (ok) {
        json_t *merged = json_copy(object);
        json_object_update_missing(merged, json_object_get(template, "object"));
        ok = add_shape(walk, layer, merged, takes_tile ? &own : &walk->tilesets);
        json_decref(merged);
    }
    tilesets_free(&own);
    json_decref(template);
    free(path);
    return ok;
}

static void note_hidden(Walk *walk, Layer layer, const char *what) {
    if (strcmp(layer.name, HELP_LAYER) != 0 && walk->hidden++ < MAX_HIDDEN_NOTES) {
        report_file(walk->reading->path, "layer '%s': note: %s is hidden, so it is left out",
                    printable(layer.name).text, what);
    }
}

static bool add_objects(Walk *walk, Layer layer, const json_t *objects) {
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(objects); i++) {
        json_t *object = json_array_get(objects, i);
        if (!flag_in(object, "visible", true)) {
            note_hidden(walk, layer, "an object");
        } else {
            ok = *text_in(object, "template") ? add_instance(walk, layer, object)
                                              : add_shape(walk, layer, object, &walk->tilesets);
        }
    }
    return ok;
}

static bool add_layers(Walk *walk, Layer group, const json_t *layers) {
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(layers); i++) {
        const json_t *tree = json_array_get(layers, i);
        const char *type = text_in(tree, "type");
        const Layer layer = {text_in(tree, "name"), group.x + number_in(tree, "offsetx", 0),
                             group.y + number_in(tree, "offsety", 0)};
        if (!flag_in(tree, "visible", true)) {
            note_hidden(walk, layer, "it");
        } else if (strcmp(type, "tilelayer") == 0) {
            ok = add_tile_layer(walk, layer, tree);
        } else {
            ok = add_objects(walk, layer, json_object_get(tree, "objects")) &&
                 add_layers(walk, layer, json_object_get(tree, "layers"));
        }
    }
    return ok;
}

bool read_stamps(Reading *reading, const json_t *map, Stamps *stamps) {
    Walk walk = {.reading = reading, .map = map};
    const json_t *entries = json_object_get(map, "tilesets");
    bool ok = json_array_size(entries) ||
              complain(reading, "its tileset is missing; start from 'kohei new', or add one that "
                                "'kohei tileset' writes");
    for (size_t i = 0; ok && i < json_array_size(entries); i++) {
        ok = tilesets_add(&walk.tilesets, reading, reading->path, json_array_get(entries, i));
    }
    ok = ok && add_layers(&walk, (Layer){"", 0, 0}, json_object_get(map, "layers"));
    tilesets_free(&walk.tilesets);
    free(walk.last_fault);
    *stamps = (Stamps){(void *)walk.stamps.data, walk.stamps.size / sizeof(Stamp)};
    return ok;
}
