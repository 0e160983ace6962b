// What Frontier adds to the state of a match.
//
// The match's map is a window on endless land, and moves by whole chunks. Its planes, laid out as
// in command/fog.h, give a chunk eight bytes in a row: so chunks are numbered down each column.
#ifndef FRONTIER_STATE_H
#define FRONTIER_STATE_H

#include "rules/command/level.h"
#include "rules/command/tables.h"

#define CHUNK_SIZE 8 // cells each way
#define WINDOW_SPAN (MAP_SIZE / CHUNK_SIZE)
#define WINDOW_CHUNKS (WINDOW_SPAN * WINDOW_SPAN)

// Frontier has no fog, and puts its planes to other uses.
#define PLANE_OPENED command.fog.seen
#define PLANE_WITHIN_REACH command.fog.sight            // opened, or next to a cell that is
#define PLANE_MINES (command.fog.seen + FOG_SIDE_BYTES) // as sown; opened, one leaves a pit
#define PLANE_ZEROS command.fields.room.lent.light      // opened, and still to open its neighbours

// A cell that is not opened, with either or both of the bits below. Both are a flag being lifted.
#define TERRAIN_COVERED TERRAIN_KINDS
#define CELL_FLAGGED 0x08
#define CELL_OPENING 0x10
// Grass whose CELL_GROUND_MASK bits are just this.
#define CELL_LAID_MINE 0x08

typedef enum {
    BIOME_MEADOW,
    BIOME_GROVE,
    BIOME_MARSH,
    BIOME_ASH,
    BIOMES
} Biome;

// A block is as large as the window. The land wraps after 256 each way, more than a save can reach.
typedef struct {
    uint8_t block_x, block_y;
    uint8_t x, y; // the cell in it
} WorldCell;

// Up to 999,999, as digits of base 100, the lowest first.
#define COUNT_DIGITS 3
#define COUNT_BASE 100

typedef enum {
    EXPEDITION_NONE,
    EXPEDITION_LIVE,
    EXPEDITION_LOST
} ExpeditionStatus;

#define FRONTIER_UNIT_KINDS (UNIT_TANK + 1)

// All that is saved besides the land and what stands on it. It is written in thirds.
typedef struct {
    WorldCell origin; // the window's top left
    WorldCell keep;
    uint8_t keep_health, hour;
    uint8_t camps, monuments;

    uint8_t gold_low, gold_high, mines;
    uint8_t men[FRONTIER_UNIT_KINDS - 1]; // from UNIT_WORKER
    uint8_t defused[COUNT_DIGITS];
    uint8_t feats;

    uint8_t cleared[COUNT_DIGITS], score[COUNT_DIGITS], best[COUNT_DIGITS];
    uint8_t seed_low, seed_high;
    uint8_t status;
} Expedition;

// The way that the window moves. These are the first of command/actor.h's directions.
typedef enum {
    SHIFT_UP,
    SHIFT_RIGHT,
    SHIFT_DOWN,
    SHIFT_LEFT
} Shift;

typedef struct {
    Expedition expedition;
    uint8_t biome[WINDOW_CHUNKS];
    uint8_t has_work; // for the time that a slice has left
} FrontierState;

#endif
