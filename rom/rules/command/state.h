// The whole of a match, in bytes. Only the entry points in command.h change it.
#ifndef COMMAND_STATE_H
#define COMMAND_STATE_H

#include "rules/command/level.h"
#include "rules/command/tuning.h"

// Positions are in paces of two pixels, so one byte spans the map.
#define PIXELS_PER_PACE 2
#define PACES_PER_CELL 8
#define CELL_OF(paces) ((uint8_t)((paces) >> 3))

// Units and buildings are both pieces. A unit's number is its piece number.
//   pieces 0-31, 32-63: each side's units
//   slots 0-23, 32-55: each side's buildings; slots 24-31: mines
#define MAX_UNITS 64
#define BUILDING_SLOTS 56
#define MAX_PIECES (MAX_UNITS + BUILDING_SLOTS)
#define FIRST_MINE_SLOT BUILDINGS_PER_SIDE
#define SECOND_SIDE_BIT 0x20 // of a piece or a slot
#define NO_PIECE 0xFF
#define NO_SIDE 2
#define BUILDING_PIECE(slot) ((uint8_t)((slot) | MAX_UNITS))
#define SLOT_OF(piece_or_cell) ((uint8_t)(CELL_SLOT_MASK & (piece_or_cell)))
#define SIDE_OF(piece) ((uint8_t)((SECOND_SIDE_BIT & (piece)) ? 1 : 0)) // not for a mine

#define BUILDING_KIND(slot) ((command.pieces.kind + MAX_UNITS)[slot])
#define BUILDING_SIDE(slot) (BUILDING_KIND(slot) == BUILDING_MINE ? NO_SIDE : SIDE_OF(slot))
#define BUILDING_LEFT(slot) CELL_OF((command.pieces.x + MAX_UNITS)[slot])
#define BUILDING_TOP(slot) CELL_OF((command.pieces.y + MAX_UNITS)[slot])

typedef struct {
    uint8_t kind[MAX_PIECES];             // a UnitKind or BuildingKind; 0 is a free place
    uint8_t x[MAX_PIECES], y[MAX_PIECES]; // its middle, always within its top-left cell
    uint8_t health[MAX_PIECES];           // for a mine, the loads left
} CommandPieces;

typedef enum {
    JOB_GUARD, // idle at its post
    JOB_MOVE,
    JOB_ADVANCE,
    JOB_ATTACK,
    JOB_HARVEST, // on the way to the resource, or with a load to the Keep
    JOB_BUILD,
    JOB_MINE, // inside
    JOB_CUT
} Job;

// CommandUnits.flags
#define UNIT_FACES_LEFT 0x01
#define UNIT_WALKING 0x02 // it moved in the last tick
#define UNIT_BUSY 0x04    // it is fighting, cutting or building
#define UNIT_HAS_GOLD 0x08
#define UNIT_HAS_WOOD 0x10
#define UNIT_BUMPED 0x20 // a wall has stopped it since its last turn
#define UNIT_DETOUR 0x40 // the straight way to its work or its enemy is shut
#define UNIT_INSIDE 0x80 // in a mine: not drawn, not hit

typedef struct {
    uint8_t job[MAX_UNITS];
    uint8_t flags[MAX_UNITS];
    uint8_t target[MAX_UNITS];                    // the enemy or the site, or NO_PIECE
    uint8_t timer[MAX_UNITS];                     // turns until its next blow or its load
    uint8_t goal_x[MAX_UNITS], goal_y[MAX_UNITS]; // its destination, post or resource
    uint8_t step_x[MAX_UNITS], step_y[MAX_UNITS]; // the point it is walking straight at
} CommandUnits;

typedef enum {
    STAGE_PLAN,
    STAGE_RISING, // less than half built
    STAGE_RISING_HIGH,
    STAGE_FINISHED,
    STAGE_OCCUPIED, // a mine with a worker inside
    STAGE_SPENT     // a mine with no gold
} Stage;

// A queue holds two bits a unit, the next lowest: 0 for none, else 1 + kind - first_trained.
#define QUEUE_ENTRY_BITS 2
#define QUEUE_ENTRY_MASK 3
#define NO_RALLY 0xFF

// By slot.
typedef struct {
    uint8_t stage[BUILDING_SLOTS];
    // A site: up to its `labour`. Training: up to the unit's `training`. A mine: workers inside.
    uint8_t progress[BUILDING_SLOTS];
    uint8_t queue[BUILDING_SLOTS];
    uint8_t rally_x[BUILDING_SLOTS], rally_y[BUILDING_SLOTS]; // a cell, or NO_RALLY
} CommandBuildings;

// By side. COMMAND_GOLD and COMMAND_WOOD read the stores.
typedef struct {
    uint8_t gold_low[COMMAND_SIDES], gold_high[COMMAND_SIDES];
    uint8_t wood_low[COMMAND_SIDES], wood_high[COMMAND_SIDES];
    uint8_t population[COMMAND_SIDES]; // alive or queued
    uint8_t housing[COMMAND_SIDES];    // may pass UNITS_PER_SIDE, which is then the cap
    uint8_t keep[COMMAND_SIDES];       // a piece, or NO_PIECE
} CommandSides;

#define COMMAND_GOLD(side)                                                                         \
    ((uint16_t)(command.sides.gold_high[side] << 8 | command.sides.gold_low[side]))
#define COMMAND_WOOD(side)                                                                         \
    ((uint16_t)(command.sides.wood_high[side] << 8 | command.sides.wood_low[side]))

// Each names its `piece`, then its `detail`. A piece that is gone keeps its x and y.
typedef enum {
    COMMAND_EVENT_STRIKE,     // the attacker; the piece hit
    COMMAND_EVENT_DEATH,      // a unit; the kind it was
    COMMAND_EVENT_DESTROYED,  // a building; the kind it was
    COMMAND_EVENT_TRAINED,    // the new unit; its building
    COMMAND_EVENT_HAMMER,     // a worker; its site
    COMMAND_EVENT_BUILT,      // a building; its kind
    COMMAND_EVENT_CHOP,       // a worker
    COMMAND_EVENT_GOLD,       // a worker; the amount delivered
    COMMAND_EVENT_WOOD,       // likewise
    COMMAND_EVENT_MINE_SPENT, // the mine
    COMMAND_EVENT_NO_WAY      // a unit that cannot reach its goal
} CommandEvent;

// Two rings. Entry n is at n % size; a reader keeps its own count and catches up with `written`.
#define COMMAND_EVENT_RING 16
#define CHANGED_CELL_RING 32

typedef struct {
    uint8_t written;
    uint8_t kind[COMMAND_EVENT_RING], piece[COMMAND_EVENT_RING], detail[COMMAND_EVENT_RING];
} CommandEvents;

typedef struct {
    uint8_t written;
    uint8_t x[CHANGED_CELL_RING], y[CHANGED_CELL_RING];
} CommandChanges;

// Who is where, roughly: see nearby.h.
#define SECTORS 64
#define SPOT_KEYS 64

typedef struct {
    uint8_t first[COMMAND_SIDES * SECTORS];
    uint8_t next[MAX_PIECES];
    uint8_t spot_holder[SPOT_KEYS];
} CommandNearby;

// Shared ways to a goal: see route.h.
#define FIELDS 8
#define FIELD_BYTES (MAP_CELLS / 8)

typedef struct {
    uint8_t status[FIELDS];
    uint8_t goal_x[FIELDS], goal_y[FIELDS];
    uint8_t last_used[FIELDS]; // a tick
    uint8_t next_to_reuse;
    uint8_t walls_changed; // since the last slice began
    uint8_t bits[FIELDS * FIELD_BYTES];
} CommandFields;

// The one search under way: see flood.h.
typedef struct {
    uint8_t phase;
    uint8_t field;
    uint8_t progress;
    uint8_t from_x, from_y;
    uint8_t asker, waves_left;
    uint8_t head, tail, wave_end, distance;
    uint8_t wanted_x, wanted_y;
    uint8_t nearest_x, nearest_y, nearest_gap;
} CommandFlood;

// As the first side sees it.
typedef enum {
    COMMAND_PLAYING,
    COMMAND_WON,
    COMMAND_LOST
} CommandOutcome;

typedef struct {
    CommandLevel level;
    uint8_t outcome;
    uint8_t tick; // wraps
    uint8_t slice;
    uint8_t overrun; // work beyond their budget that the last slices did
    uint8_t live_units;
    uint8_t chance;
    CommandSides sides;
    CommandPieces pieces;
    CommandUnits units;
    CommandBuildings buildings;
    CommandEvents events;
    CommandChanges changes;
    CommandNearby nearby;
    CommandFields fields;
    CommandFlood flood;
} CommandState;

#endif
