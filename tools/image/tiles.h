// Pictures to the console's planar tiles, and back.
#ifndef IMAGE_TILES_H
#define IMAGE_TILES_H

#include "image/art.h"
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
    bool tall;  // shapes are 8x16: a top tile, then the one below it
    bool dedup; // keep only the first of equal shapes
    bool flips; // with dedup: mirror images are equal too
} TileOptions;

typedef struct {
    Bytes chr;
    TileOptions options;
    size_t shape_count;
    uint32_t *slots; // a hash table of the shapes kept: each one's number plus one, or 0 if free
    uint32_t slot_mask;
} TileSet;

// How to draw a shape from a set.
typedef struct {
    size_t tile;   // its first
    uint8_t flips; // the FLIP_ bits that turn the kept shape into it
} Placing;

size_t shape_height(bool tall);

// Makes room for `shape_count` calls of tile_set_add.
void tile_set_start(TileSet *set, TileOptions options, size_t shape_count);
// Takes the two low bits of each entry. Its rows are `pitch` bytes apart.
Placing tile_set_add(TileSet *set, const uint8_t *entries, size_t pitch);
void tile_set_free(TileSet *set);
// Reports too many tiles at the first mark, so mark those past the limit as they are added.
bool check_tile_count(const Art *art, const TileSet *set, size_t limit);

bool check_tile_grid(const Picture *picture, bool tall);
// Marks each tile that has one of the entries. Returns whether any has, and their first pixel.
bool mark_tiles_using(Art *art, const bool strays[MAX_PALETTE_ENTRIES], Area *pixel);
// Cuts up the picture, left to right and then down. `map` and `mirrors` may be NULL; they get each
// shape's Placing, and a map allows one pattern table at most. Free the set either way.
bool cut_tiles(Art *art, TileOptions options, TileSet *set, Bytes *map, Bytes *mirrors);

// Lays tiles out in four greys, SHEET_COLUMNS to a row. Free the picture either way.
bool draw_tiles(const char *path, const Bytes *chr, bool tall, Picture *picture);

#endif
