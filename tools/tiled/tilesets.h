// A map's tilesets, embedded or in their own files, and what each gid in it means.
#ifndef TILED_TILESETS_H
#define TILED_TILESETS_H

#include "tiled/document.h"
#include "tiled/tiles.h"

enum {
    MAX_TILESETS = 64
};

#define GID_FLIPPED_ACROSS 0x80000000u
#define GID_FLAGS 0xF0000000u

// A tile as one file has it.
typedef struct {
    const Tile *as[LEVEL_KINDS]; // what it is in a room, and in a map; one at least
    double width, height;
    double shift_x, shift_y;   // of its picture
    double anchor_x, anchor_y; // where in an object its position is, from 0 to 1
    uint8_t theme;             // of its tileset
} Brush;

typedef struct {
    uint32_t first_gid;
    json_t *tree;
    json_t *types; // by id, in decimal
} Tileset;

// Start from {0}.
typedef struct {
    Tileset sets[MAX_TILESETS];
    size_t count;
} Tilesets;

// `entry` is from the file at `referrer`. Reports why, if it cannot.
bool tilesets_add(Tilesets *tilesets, Reading *reading, const char *referrer, json_t *entry);
// Returns NULL, or else what is wrong with the tile, for the caller to free. A tile without a
// type takes `object_type`.
char *tilesets_find(const Tilesets *tilesets, uint32_t gid, const char *object_type, Brush *brush);
void tilesets_free(Tilesets *tilesets);

#endif
