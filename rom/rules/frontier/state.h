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

// A cell that is not opened, with any of the bits below. The first two are a flag being lifted.
#define TERRAIN_COVERED TERRAIN_KINDS
#define CELL_FLAGGED 0x08
#define CELL_OPENING 0x10
#define CELL_SAPPED 0x20 // the enemy is opening it, for no blast and no bounty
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

// Expedition.feats: what the player has done, and so need not be taught.
#define FEAT_OPENED 0x01
#define FEAT_FLAGGED 0x02
#define FEAT_DEFUSED 0x04
#define FEAT_OPENED_ROUND 0x08
#define FEAT_BUILT 0x10
#define FEAT_LAID 0x20
#define FEAT_MET_CAMP 0x40
#define FEAT_PAUSED 0x80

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

// A move of the window goes through these in order.
typedef enum {
    WINDOW_STILL,
    WINDOW_AUDITING, // what stands in the band that it will leave
    WINDOW_CLEARING, // that band
    WINDOW_READY,
    WINDOW_SLID,
    WINDOW_LOADING, // the new band
    WINDOW_WAKING   // what stands there
} WindowPhase;

typedef struct {
    uint8_t phase, shift;
    uint8_t next;         // within the phase
    uint8_t moves;        // so far; it wraps
    uint8_t left, top;    // of the band, in cells
    uint8_t across, down; // its size
} FrontierWindow;

#define DETAILED_CHUNKS 64
// In place of a chunk's entry in the ledger.
#define CHUNK_UNTOUCHED 0xFE
#define CHUNK_SETTLED 0xFF

// By chunk of the window.
typedef struct {
    uint8_t feature[WINDOW_CHUNKS]; // see land.h
    uint8_t entry[WINDOW_CHUNKS];
    uint8_t restless[WINDOW_CHUNKS]; // a bit for each row that the ripple must look at
    uint8_t is_unsaved[WINDOW_CHUNKS];
} FrontierChunks;

typedef struct {
    uint8_t chunk, rows;  // those that it has yet to do in this round
    uint8_t openings;     // cells that are CELL_OPENING
    uint8_t changes_left; // in this tick, so that a screen keeps up
    uint8_t is_spreading;
} FrontierRipple;

#define MAX_FLAGS 16 // in the window
// In place of a flag's defuser.
#define FLAG_NEW 0xFD
#define FLAG_WAITING 0xFE
#define FLAG_SHUNNED 0xFF // no way to it was found; it is tried again when the land changes

typedef struct {
    uint8_t x[MAX_FLAGS], y[MAX_FLAGS]; // paces; an x of 0 is a free place
    uint8_t defuser[MAX_FLAGS];
    uint8_t thing[MAX_FLAGS];
    uint8_t waiting; // one that has no defuser, plus 1; or 0
    uint8_t land_has_changed;
} FrontierFlags;

typedef struct {
    uint8_t x, y;    // paces; an x of 0 is no blast
    uint8_t next;    // piece
    uint8_t is_laid; // and so spares the first side
} FrontierBlast;

typedef enum {
    GATE_UNKNOWN,
    GATE_SOUGHT,
    GATE_KNOWN
} GatePhase;

typedef struct {
    uint8_t reserve[FRONTIER_UNIT_KINDS]; // men whom the window has left behind
    uint8_t buildings, tents;             // awake or not, besides the Keep
    uint8_t tent_beats;
    uint8_t next_audit, next_kind;      // a thing, and the last to come out of the reserve
    uint8_t is_cut_off;                 // a flag is, so the next defuser must come by the gate
    uint8_t gate_phase, gate_x, gate_y; // where the way to the Keep leaves the window
} FrontierColony;

typedef enum {
    CAMP_ASLEEP,
    CAMP_AT_WAR,
    CAMP_FALLING
} CampPhase;

// The window has room for one camp. The last that woke keeps its losses while it sleeps.
typedef struct {
    uint8_t phase, strength;
    uint8_t block_x, block_y;
    uint8_t health;  // of its Keep; 0 if no camp is remembered
    uint8_t ruins;   // a bit for each of its other buildings
    uint8_t raiders; // who have yet to come out
    uint8_t raid_beats, levy_beats;
    uint8_t lull;           // beats until the next raider may go through the gate
    uint8_t next;           // building to change hands
    uint8_t road_x, road_y; // how far its sappers have cut, in paces; an x of 0 if they are not
} FrontierCamp;

typedef struct {
    WorldCell place;
    uint8_t is_known, tries;
    uint8_t x, y; // the nearest paces to it in the window
} FrontierMarker;

typedef struct {
    Expedition expedition;
    uint8_t biome[WINDOW_CHUNKS];
    uint8_t has_work;                           // for the time that a slice has left
    uint8_t rest;                               // slices in which it will not take that time
    uint8_t is_full;                            // the ledger has refused new land
    uint8_t lately_worked[DETAILED_CHUNKS / 8]; // a bit for each entry
    FrontierWindow window;
    FrontierChunks chunks;
    FrontierRipple ripple;
    FrontierFlags flags;
    FrontierBlast blast;
    FrontierColony colony;
    FrontierCamp camp;
    FrontierMarker marker; // of the next monument
} FrontierState;

#endif
