#include "tiled/tilesets.h"

#include "io/spelling.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    char text[sizeof "4294967295"];
} Id;

static Id id_of(uint32_t number) {
    Id id;
    snprintf(id.text, sizeof id.text, "%u", number);
    return id;
}

static json_t *index_types(const json_t *tree) {
    json_t *types = json_object();
    size_t i;
    json_t *tile;
    json_array_foreach(json_object_get(tree, "tiles"), i, tile) {
        const double id = number_in(tile, "id", -1);
        if (is_whole(id, 0, UINT32_MAX)) {
            json_object_set(types, id_of((uint32_t)id).text, tile);
        }
    }
    return types;
}

bool tilesets_add(Tilesets *tilesets, Reading *reading, const char *referrer, json_t *entry) {
    const double first_gid = number_in(entry, "firstgid", 1);
    if (tilesets->count == MAX_TILESETS) {
        return complain(reading, "it is over the limit of %d tilesets; remove unused ones",
                        MAX_TILESETS);
    }
    if (!is_whole(first_gid, 1, ~GID_FLAGS)) {
        return complain(reading, "a tileset's firstgid cannot be %g; save it again from Tiled",
                        first_gid);
    }
    const char *source = text_in(entry, "source");
    char *path = NULL;
    json_t *tree = *source ? document_load_linked(reading, referrer, source, "tileset", &path)
                           : json_incref(entry);
    free(path);
    if (tree) {
        tilesets->sets[tilesets->count++] = (Tileset){(uint32_t)first_gid, tree, index_types(tree)};
    }
    return tree != NULL;
}

static const Tileset *set_of(const Tilesets *tilesets, uint32_t gid) {
    const Tileset *best = NULL;
    for (const Tileset *set = tilesets->sets; set < tilesets->sets + tilesets->count; set++) {
        if (set->first_gid <= gid && (!best || set->first_gid > best->first_gid)) {
            best = set;
        }
    }
    return best;
}

static void read_anchor(const char *alignment, Brush *brush) {
    const Name name = printable(alignment);
    const char *word = *alignment && strcmp(name.text, "unspecified") ? name.text : "bottomleft";
    brush->anchor_x = strstr(word, "left") ? 0 : strstr(word, "right") ? 1 : 0.5;
    brush->anchor_y = strstr(word, "top") ? 0 : strstr(word, "bottom") ? 1 : 0.5;
}

static char *describe_unknown_type(const char *type) {
    const Name name = printable(type);
    Spelling spelling = {.typed = name.text};
    for (LevelKind kind = 0; kind < (LevelKind)LEVEL_KINDS; kind++) {
        for (size_t i = 0; i < tiles_of(kind)->count; i++) {
            spelling_offer(&spelling, tiles_of(kind)->tiles[i].type);
        }
    }
    return format_text("unknown tile type '%s'; did you mean '%s'?", name.text, spelling.nearest);
}

char *tilesets_find(const Tilesets *tilesets, uint32_t gid, const char *object_type, Brush *brush) {
    gid &= ~GID_FLAGS;
    const Tileset *set = set_of(tilesets, gid);
    if (!set) {
        return format_text("the tileset of tile %u is missing; paint the cell from one of kohei's",
                           gid);
    }
    const Name name = printable(text_in(set->tree, "name"));
    const json_t *tile = json_object_get(set->types, id_of(gid - set->first_gid).text);
    const char *type = *class_of(tile) ? class_of(tile) : object_type;
    if (!*type) {
        return format_text("tile %u of tileset '%s' (gid %u) has no type; paint the cell from one "
                           "of kohei's tilesets, or give the tile a type such as 'water'",
                           gid - set->first_gid, name.text, gid);
    }
    const json_t *offset = json_object_get(set->tree, "tileoffset");
    // In a collection of pictures each tile has its own size.
    *brush = (Brush){
        .as = {tile_of_type(LEVEL_ROOM, type), tile_of_type(LEVEL_MAP, type)},
        .width = number_in(tile, "imagewidth", number_in(set->tree, "tilewidth", CELL_PIXELS)),
        .height = number_in(tile, "imageheight", number_in(set->tree, "tileheight", CELL_PIXELS)),
        .shift_x = number_in(offset, "x", 0),
        .shift_y = number_in(offset, "y", 0),
        .theme = theme_of_tileset(name.text),
    };
    read_anchor(text_in(set->tree, "objectalignment"), brush);
    if (!brush->as[LEVEL_ROOM] && !brush->as[LEVEL_MAP]) {
        return describe_unknown_type(type);
    }
    const int full_size = CELL_PIXELS * (brush->as[LEVEL_MAP] ? brush->as[LEVEL_MAP]->size : 1);
    if (brush->width != brush->height ||
        (brush->width != CELL_PIXELS && brush->width != full_size)) {
        return format_text("tileset '%s' has a tile size of %gx%g pixels; make it 16x16, or 32x32 "
                           "for what covers four cells",
                           name.text, brush->width, brush->height);
    }
    return NULL;
}

void tilesets_free(Tilesets *tilesets) {
    for (size_t i = 0; i < tilesets->count; i++) {
        json_decref(tilesets->sets[i].tree);
        json_decref(tilesets->sets[i].types);
    }
}
