// Every tile that shows in a map, whatever layer, chunk or object put it there.
#ifndef TILED_STAMPS_H
#define TILED_STAMPS_H

#include "tiled/document.h"
#include "tiled/tiles.h"

typedef struct {
    const Tile *as[LEVEL_KINDS]; // what it is in a room, and in a map; one at least
    int x, y;                    // its top left cell
    bool is_flipped;             // across
    const char *layer;           // within the map's tree
    uint8_t theme;               // of its tileset
} Stamp;

// From the bottom layer up.
typedef struct {
    Stamp *list;
    size_t count;
} Stamps;

// A tile that means nothing gets a complaint and is left out. Returns false if there is no going
// on. Free the list either way.
bool read_stamps(Reading *reading, const json_t *map, Stamps *stamps);

// "layer 'Ground', cell 3,4", for the caller to free.
char *stamp_place(const Stamp *stamp);

#endif
