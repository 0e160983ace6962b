// The tiles that a level is painted with in Tiled. They are made from the rules' tables, and known
// by their type, so their order in a tileset does not matter.
#ifndef TILED_TILES_H
#define TILED_TILES_H

#include "level/level.h"

enum {
    CELL_PIXELS = 16,
    MAX_TILES = 64,
    LEVEL_KINDS = LEVEL_MAP + 1,
    FACES_THE_START = FACING_LEFT + 1,
};

typedef enum {
    TILE_GROUND, // `what` is a cell kind, a Terrain or CELL_CABLE
    TILE_START,
    TILE_DEFENDER,
    TILE_PIECE, // `what` is a Placement's
} TileRole;

typedef struct {
    char type[32]; // "earth", "guard left", "spearman 2"
    TileRole role;
    uint8_t what;
    char letter;    // in the grid; 0 for a piece that takes a `place` line
    uint8_t facing; // a defender's
    uint8_t size;   // cells each way
    bool is_power;  // these have a sheet of their own, so that the others keep their numbers
} Tile;

// The first is the empty cell.
typedef struct {
    Tile tiles[MAX_TILES];
    size_t count;
} Tiles;

// What shares a picture: one kind of level's tiles of one size.
typedef struct {
    char name[32]; // of its files too
    LevelKind kind;
    uint8_t theme;
    size_t size; // cells each way
    size_t columns, rows;
    const Tile *tiles[MAX_TILES];
    size_t count;
} Sheet;

enum {
    MAX_SHEETS = 3
};

const Tiles *tiles_of(LevelKind kind);
// In either case. Returns NULL if that kind of level has no such tile.
const Tile *tile_of_type(LevelKind kind, const char *type);
// The theme whose tileset has this name, or else the default.
uint8_t theme_of_tileset(const char *name);
// Returns how many it filled.
size_t sheets_of(LevelKind kind, uint8_t theme, Sheet sheets[MAX_SHEETS]);

#endif
