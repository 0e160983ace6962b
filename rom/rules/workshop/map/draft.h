// A map while it is being laid out, and the rules of what may stand where. The Workshop's editor
// and `kohei check` both judge by these.
#ifndef RULES_WORKSHOP_MAP_DRAFT_H
#define RULES_WORKSHOP_MAP_DRAFT_H

#include <stdint.h>

#include "rules/command/level.h"
#include "rules/command/tables.h"

// A cell of the draft is a Terrain, a thing at its top left cell, or another part of a thing.
// A thing is IS_THING plus the Placement.what of a unit or building, and stands on grass.
#define IS_THING 0x20
#define THING_KIND_MASK 0x0F
#define DRAFT_BUILDING_KINDS PLAIN_BUILDING_KINDS // the rest would not fit that mask
#define THING_START (IS_THING | PLACE_BUILDING | BUILDING_NONE)
#define THING_MINE (IS_THING | PLACE_BUILDING | BUILDING_MINE)
#define IS_PART 0x10
#define PART_RIGHT 0x01
#define PART_LOWER 0x02
#define DRAFT_TERRAIN(cell) ((cell) < TERRAIN_KINDS ? (cell) : (uint8_t)TERRAIN_GRASS)

#define STORES_PER_SIDE 3 // from PLACE_GOLD
#define DRAFT_STORES (COMMAND_SIDES * STORES_PER_SIDE)

// What is counted. A pair has one for each side, and includes what its start gives.
typedef enum {
    TALLY_STARTS,
    TALLY_MINES,
    TALLY_UNITS,
    TALLY_BUILDINGS = TALLY_UNITS + COMMAND_SIDES,
    TALLY_PLACEMENTS = TALLY_BUILDINGS + COMMAND_SIDES,
    TALLY_KEEPS,
    TALLIES = TALLY_KEEPS + COMMAND_SIDES
} Tally;

typedef enum {
    FAULT_NONE,
    FAULT_OFF_MAP,
    FAULT_NOT_GRASS,
    FAULT_TAKEN,
    FAULT_HEMMED_IN,                            // a start has no cell beside it for its workers
    FAULT_NO_KEEP,                              // plus the side
    FAULT_FULL = FAULT_NO_KEEP + COMMAND_SIDES, // plus the Tally that is at its limit
    FAULTS = FAULT_FULL + TALLY_KEEPS
} MapFault;

// The top bits of DraftSettings.options, which no level file has, choose one of the hours at
// which a match may begin. Any but the first takes a placement.
#define DRAFT_HOURS 4
#define DRAFT_HOUR_SHIFT 6
#define DRAFT_OPTIONS_MASK ((1 << DRAFT_HOUR_SHIFT) - 1)
#define DRAFT_HOUR (map_draft.settings.options >> DRAFT_HOUR_SHIFT)

typedef struct {
    uint8_t width, height;
    uint8_t seed, options;
    uint8_t skill;        // the second side's, short of SKILL_OWN
    uint8_t stores_given; // a bit for each; the others are 0 here, and the usual amount in play
    uint8_t store_low[DRAFT_STORES], store_high[DRAFT_STORES];
} DraftSettings;

typedef struct {
    DraftSettings settings;
    uint8_t tallies[TALLIES];
    uint8_t start_x[MAP_MAX_STARTS], start_y[MAP_MAX_STARTS]; // in reading order
    uint8_t fault_x, fault_y;                                 // the last cell found at fault
    uint8_t cells[MAP_CELLS]; // terrain beyond the width and height is kept, for a map that regrows
} MapDraft;

extern MapDraft map_draft;
extern const uint8_t map_draft_limits[TALLY_KEEPS];
extern const uint8_t map_draft_hours[DRAFT_HOURS];

// Makes it the largest map, of bare grass.
void map_draft_clear(void);
#ifndef __CC65__
// Gives it a level's size and terrain, and nothing else: a cable is grass.
void map_draft_begin(const CommandLevel *level);
#endif

uint8_t *map_draft_cell(uint8_t x, uint8_t y);
// Cells each way.
uint8_t thing_size(uint8_t thing);

// These two return the MapFault that forbids one more of a thing, or this place for it.
uint8_t map_draft_excess(uint8_t thing);
uint8_t map_draft_obstacle(uint8_t thing, uint8_t x, uint8_t y);

// For a thing that neither forbids. Putting is counting it and covering its cells.
void map_draft_put(uint8_t thing, uint8_t x, uint8_t y);
void map_draft_count(uint8_t thing);
void map_draft_cover(uint8_t thing, uint8_t x, uint8_t y);
// Takes away the thing whose top left cell this is.
void map_draft_take(uint8_t x, uint8_t y);

// Whether the start whose top left cell this is has nowhere for its workers.
uint8_t map_draft_is_hemmed_in(uint8_t x, uint8_t y);
// The first MapFault that keeps the map from being played.
uint8_t map_draft_flaw(void);

#endif
