// The whole of a match, in bytes. Only the entry points in command.h change it.
#ifndef COMMAND_STATE_H
#define COMMAND_STATE_H

#include "rules/command/opponent/mind.h"
#include "rules/command/scenario.h"
#include "rules/command/sun/state.h"
#include "rules/command/tables.h"
#include "rules/command/tuning.h"
#include "rules/frontier/state.h"

// Positions are in paces of two pixels, so one byte spans the map.
#define PIXELS_PER_PACE 2
#define PACES_PER_CELL 8
#define CELL_OF(paces) ((uint8_t)((paces) >> 3))

// Units and buildings are both pieces. A unit's number is its piece number.
//   pieces 0-31, 32-63: each side's units
//   slots 0-23, 32-55: each side's buildings; slots 24-31: mines
//   slots 56-59, 60-63: those of each side's walls that are under attack; see wall.h
#define MAX_UNITS 64
#define BUILDING_SLOTS 56
#define WALL_PIECES_PER_SIDE 4
#define FIRST_WALL_PIECE (MAX_UNITS + BUILDING_SLOTS)
#define MAX_PIECES (FIRST_WALL_PIECE + COMMAND_SIDES * WALL_PIECES_PER_SIDE)
#define FIRST_MINE_SLOT BUILDINGS_PER_SIDE
#define SECOND_SIDE_BIT 0x20 // of a piece or a slot
#define NO_PIECE 0xFF
#define NO_SIDE 2
#define BUILDING_PIECE(slot) ((uint8_t)((slot) | MAX_UNITS))
#define SLOT_OF(piece_or_cell) ((uint8_t)(CELL_SLOT_MASK & (piece_or_cell)))
#define SIDE_OF(piece) ((uint8_t)((SECOND_SIDE_BIT & (piece)) ? 1 : 0)) // not a mine or wall
#define FIRST_UNIT(side) ((uint8_t)((side) ? SECOND_SIDE_BIT : 0))

#define BUILDING_KIND(slot) ((command.pieces.kind + MAX_UNITS)[slot])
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
    JOB_BREACH,  // attacking what shuts it off from its goal
    JOB_HARVEST, // on the way to the resource, or with a load to the Keep
    JOB_BUILD,   // or repair
    JOB_BOARD,
    JOB_CAST, // on the way; one job for each Spell
    JOB_FEED_MIASMA = JOB_CAST + SPELLS,
    JOB_RIDE,
    JOB_MINE, // inside
    JOB_CUT,
    JOB_DEFUSE, // on the way to a flag, or at work on it
    JOBS_END
} Job;

// CommandUnits.flags
#define UNIT_FACES_LEFT 0x01
#define UNIT_WALKING 0x02 // it moved in the last tick
#define UNIT_BUSY 0x04    // it is fighting, cutting or building
#define UNIT_HAS_GOLD 0x08
#define UNIT_HAS_WOOD 0x10
#define UNIT_HAS_RIDERS UNIT_HAS_GOLD // a centipede's load
#define UNIT_BUMPED 0x20              // a wall has stopped it since its last turn
#define UNIT_DETOUR 0x40              // the straight way to its work or its enemy is shut
#define UNIT_INSIDE 0x80              // in a mine, a centipede or a tunnel: it cannot be hit

typedef struct {
    uint8_t job[MAX_UNITS];
    uint8_t flags[MAX_UNITS];
    uint8_t target[MAX_UNITS];                    // the enemy or the site, or NO_PIECE
    uint8_t timer[MAX_UNITS];                     // turns until its next blow or its load
    uint8_t goal_x[MAX_UNITS], goal_y[MAX_UNITS]; // its destination, post or resource
    uint8_t step_x[MAX_UNITS], step_y[MAX_UNITS]; // the point it is walking straight at
    uint8_t plague[MAX_UNITS]; // beats left; it is sick above PLAGUE_IMMUNE_BEATS
} CommandUnits;

#define RISING_STAGES 4 // each a quarter of the labour

typedef enum {
    STAGE_PLAN,
    STAGE_RISING,
    STAGE_FINISHED = STAGE_RISING + RISING_STAGES,
    STAGE_UNKNOWN
} Stage;

// A queue holds two bits a unit, the next lowest: 0 for none, else 1 + kind - first_trained.
#define QUEUE_ENTRY_BITS 2
#define QUEUE_ENTRY_MASK 3
#define NO_RALLY 0xFF

// By slot.
typedef struct {
    uint8_t stage[MAX_PIECES - MAX_UNITS];
    uint8_t known_stage[BUILDING_SLOTS]; // as the other side last saw it
    // Up to a site's `labour`, a recruit's `training` or a pit's `earning`; a mine's miners;
    // a battery's charge.
    uint8_t progress[BUILDING_SLOTS];
    uint8_t queue[BUILDING_SLOTS];
    uint8_t rally_x[BUILDING_SLOTS], rally_y[BUILDING_SLOTS]; // a cell, or NO_RALLY
} CommandBuildings;

// By side. COMMAND_GOLD and COMMAND_WOOD read the stores.
typedef struct {
    uint8_t gold_low[COMMAND_SIDES], gold_high[COMMAND_SIDES];
    uint8_t wood_low[COMMAND_SIDES], wood_high[COMMAND_SIDES];
    uint8_t gold_change[COMMAND_SIDES], wood_change[COMMAND_SIDES]; // the last of each
    uint8_t gold_fell[COMMAND_SIDES], wood_fell[COMMAND_SIDES];     // whether that was a loss
    uint8_t mana[COMMAND_SIDES];
    uint8_t population[COMMAND_SIDES]; // alive or queued
    uint8_t housing[COMMAND_SIDES];    // may pass UNITS_PER_SIDE, which is then the cap
    uint8_t keep[COMMAND_SIDES];       // a piece, or NO_PIECE
} CommandSides;

#define COMMAND_GOLD(side)                                                                         \
    ((uint16_t)(command.sides.gold_high[side] << 8 | command.sides.gold_low[side]))
#define IN_DEBT(side) (command.sides.gold_high[side] & 0x80) // and so its gold is an int16_t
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
    COMMAND_EVENT_EARNED,     // a pit or a pump; the amount
    COMMAND_EVENT_REPAIR,     // a worker; the building
    COMMAND_EVENT_MINE_SPENT, // the last miner; the mine
    COMMAND_EVENT_NO_WAY,     // a unit that cannot reach its goal
    COMMAND_EVENT_BURROW,     // a centipede that dives, surfaces, loads or unloads
    COMMAND_EVENT_CAST,       // a mystic; the Spell
    COMMAND_EVENT_REWOUND,    // a unit; 1 if it was dead
    COMMAND_EVENT_TELEPORT,   // the building at which a shikigami appears
    COMMAND_EVENT_CAPTURED,   // the piece, as the victor's
    COMMAND_EVENT_SURGE,      // a battery of the grid; the damage done round POWER.surge_x, surge_y
    COMMAND_EVENT_FLARE,      // piece 0, which means nothing; the FlarePhase that begins
    COMMAND_EVENTS
} CommandEvent;

// Two rings. Entry n is at n % size; a reader keeps its own count and catches up with `written`.
#define COMMAND_EVENT_RING 16
#define CHANGED_CELL_RING 32

typedef struct {
    uint8_t written;
    uint8_t kind[COMMAND_EVENT_RING], piece[COMMAND_EVENT_RING], detail[COMMAND_EVENT_RING];
} CommandEvents;

// A change is a run of cells in one row: x is the first, plus CHANGE_ONE_MORE for each further one.
// y is the row, plus any of the flags; with none, the cell itself has changed.
#define CHANGE_PLACE_MASK 0x1F
#define CHANGE_ONE_MORE 0x20
#define CHANGE_SECOND_SIDE 0x20 // whose fog it is
#define CHANGE_SIGHT 0x40       // some have come into sight, or gone out of it
#define CHANGE_DISCOVERY 0x80   // all are seen for the first time

typedef struct {
    uint8_t written;
    uint8_t x[CHANGED_CELL_RING], y[CHANGED_CELL_RING];
} CommandChanges;

#define SPOT_KEYS 64 // see nearby.h

// Shared ways to a goal: see route.h.
#define FIELDS 8
#define FIELD_BYTES (MAP_CELLS / 8)

// There is no other room for these, so a match that needs them has fewer fields for its routes.
typedef struct {
    CommandPower power;
    uint8_t unused[FIELD_BYTES - sizeof(CommandPower)];
    uint8_t light[FIELD_BYTES]; // a plane, as in fog.h: what is lit, on a map with sun and fog
    FrontierState frontier;
} LentFields;

#define FIELDS_LENT_TO_SUN 2
#define FIELDS_LENT_TO_FRONTIER 4

typedef union {
    uint8_t bits[FIELDS * FIELD_BYTES];
    LentFields lent;
} FieldRoom;

typedef struct {
    uint8_t status[FIELDS];
    uint8_t goal_x[FIELDS], goal_y[FIELDS];
    uint8_t last_used[FIELDS]; // a tick
    uint8_t next_to_reuse;
    uint8_t walls_changed; // since the last slice began
    uint8_t lent;          // how many, from the first
    FieldRoom room;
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
    uint8_t side;                  // the surveyor's
    uint8_t bar_x, bar_y, bar_gap; // what of the enemy's best deserves breaking; see wall.h
    uint8_t seeks, looked;         // what the opponent is looking for in the ring, and how far
} CommandFlood;

// A plane has a bit for each side and cell: see fog.h.
#define FOG_COLUMNS (MAP_SIZE / 8)
#define FOG_SIDE_BYTES (FOG_COLUMNS * MAP_SIZE)
#define FOG_BYTE(side, x, y) ((side)*FOG_SIDE_BYTES + (x) / 8 * MAP_SIZE + (y))
#define FOG_MASK(x) (1 << (x) % 8)
#define EYE_MARGIN 2
#define EYE_COLUMN_BYTES (MAP_SIZE / 2 + EYE_MARGIN)
#define EYE_BYTES (FOG_COLUMNS * EYE_COLUMN_BYTES + EYE_MARGIN)

typedef struct {
    uint8_t sight[COMMAND_SIDES * FOG_SIDE_BYTES];
    uint8_t seen[COMMAND_SIDES * FOG_SIDE_BYTES];
    uint8_t eyes[EYE_BYTES];
    uint8_t phase;
    uint8_t next; // the byte of the planes to renew, which also tells whose turn it is
} CommandFog;

// The numbers of tuning.h, kept where emu-scripts/lab.lua can change them.
#define GLOW_FULL 252
#define GLOW_STEP(ticks) ((GLOW_FULL + (ticks)-1) / (ticks))

typedef struct {
    uint8_t floor_percent, rise_step, fade_step;
    uint8_t calm_pulse_ticks, busy_pulse_ticks, mote_ticks;
} LightTuning;

// By mine.
typedef struct {
    LightTuning tuning;
    uint8_t miners[MAX_MINES];   // when it last had any
    uint8_t strength[MAX_MINES]; // the percentage that so many give
    uint8_t glow[MAX_MINES];     // how far it has risen, up to GLOW_FULL
    uint8_t percent[MAX_MINES];  // the light itself
} CommandLights;

typedef enum {
    SHIKIGAMI_DOCKED,
    SHIKIGAMI_FETCHING, // at the Keep
    SHIKIGAMI_WORKING
} ShikigamiErrand;

// By side.
typedef struct {
    uint8_t errand[COMMAND_SIDES];
    uint8_t site[COMMAND_SIDES]; // a piece; while docked, the next that it will look at
    uint8_t turns_left[COMMAND_SIDES];
} CommandShikigami;

typedef enum {
    KNOT_NONE,
    KNOT_TYING,
    KNOT_TIED,
    KNOT_UNDOING
} KnotPhase;

// A unit's record has its kind, or 0 if it was outside the circle, and these flags.
#define KNOT_KIND_MASK 0x0F
#define KNOT_WAS_SICK 0x40
#define KNOT_HAS_FALLEN 0x80
#define TICKS_PER_KNOT_COUNT 2

// Time has one knot at once, whoever ties it.
typedef struct {
    uint8_t phase, side;
    uint8_t middle_x, middle_y;
    uint8_t count; // left until it slips
    uint8_t next;  // unit to record or put back
} CommandKnot;

// There is no other room for the records, so for its few seconds a knot borrows the last fields.
#define KNOT_FIELDS 2
#define KNOT_X (command.fields.room.bits + (FIELDS - KNOT_FIELDS) * FIELD_BYTES)
#define KNOT_Y (KNOT_X + MAX_UNITS)
#define KNOT_KIND (KNOT_Y + MAX_UNITS)
#define KNOT_HEALTH (KNOT_KIND + MAX_UNITS)

typedef struct {
    uint8_t miasma_caster[COMMAND_SIDES]; // a mystic whose goal is the cloud, or NO_PIECE
    uint8_t miasma_cell;                  // of the nine under a cloud, the next to burn
    uint8_t spores_x, spores_y;           // where they last fell
    uint8_t plague_beats;                 // until nobody is sick or immune
    CommandKnot knot;
} CommandMagic;

// The time played. It stops at the outcome, or after eighteen hours.
typedef struct {
    uint8_t ticks, seconds_low, seconds_high;
} CommandClock;

#define COMMAND_SECONDS ((uint16_t)(command.clock.seconds_high << 8 | command.clock.seconds_low))
#define COMMAND_LIMIT ((uint16_t)(command.scenario.limit_high << 8 | command.scenario.limit_low))

// By side. Each stops at its most.
typedef struct {
    uint8_t units_lost[COMMAND_SIDES], buildings_lost[COMMAND_SIDES];
} CommandTallies;

// As the first side sees it.
typedef enum {
    COMMAND_PLAYING,
    COMMAND_WON,
    COMMAND_LOST
} CommandOutcome;

typedef struct {
    CommandLevel level;
    CommandScenario scenario;
    uint8_t outcome;
    uint8_t tick; // wraps
    uint8_t slice;
    uint8_t overrun; // work beyond their budget that the last slices did
    uint8_t live_units;
    uint8_t chance;
    uint8_t growth_x, growth_y; // where bamboo last had its turn: a column, and a row in paces
    uint8_t next_captive;       // the loser's next place to change hands
    CommandSides sides;
    CommandPieces pieces;
    CommandUnits units;
    CommandBuildings buildings;
    CommandEvents events;
    CommandChanges changes;
    uint8_t spot_holder[SPOT_KEYS];
    CommandFields fields;
    CommandFlood flood;
    CommandFog fog;
    CommandLights lights;
    CommandShikigami shikigami;
    CommandMagic magic;
    CommandClock clock;
    CommandSun sun;
    CommandTallies tallies;
    OpponentMind mind, first_mind; // the second side's, and the first's; they swap as it thinks
} CommandState;

#define IS_FRONTIER (command.level.options & MAP_FRONTIER)
#define FRONTIER command.fields.room.lent.frontier

// The level and the scenario, with which the state begins.
#define COMMAND_SETUP_BYTES (sizeof(CommandLevel) + sizeof(CommandScenario))

#endif
