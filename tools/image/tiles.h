// Pictures to the console's planar tiles, and back.
#ifndef IMAGE_TILES_H
#define IMAGE_TILES_H

#include "image/picture.h"
#include "io/memory.h"

enum {
    TILE_SIDE = 8,
    TILE_BYTES = 16, // eight rows of low bits, then eight of high bits
    PATTERN_TABLE_TILES = 256,
    SHEET_COLUMNS = 16,
    MAX_SHEET_BYTES = MAX_PICTURE_SIDE / TILE_SIDE * SHEET_COLUMNS * TILE_BYTES,
    // As in a sprite's attribute byte.
    FLIP_ACROSS = 0x40,
    FLIP_DOWN = 0x80,
};

typedef struct {
    bool tall;     // shapes are 8x16: a top tile, then the one below it
    bool dedup;    // keep only the first of equal shapes
    bool flips;    // with dedup: mirror images are equal too
    bool numbered; // fill in the map, and so allow one pattern table at most
} TileOptions;

typedef struct {
    Bytes chr;
    Bytes map;     // for each shape of the picture, the number of its first tile
    Bytes mirrors; // for each shape, the FLIP_ bits that turn the kept one into it
} TileSet;

bool check_tile_grid(const Picture *picture, bool tall);
// Cuts up an indexed picture, left to right and then down. Free the set either way.
bool cut_tiles(const Picture *picture, TileOptions options, TileSet *set);
void tile_set_free(TileSet *set);

// Lays tiles out in four greys, SHEET_COLUMNS to a row. Free the picture either way.
bool draw_tiles(const char *path, const Bytes *chr, bool tall, Picture *picture);

#endif
