// What a player, or the computer, may ask for.
#ifndef COMMAND_ORDER_H
#define COMMAND_ORDER_H

#include "rules/command/level.h"

// Each names the fields of CommandOrder that it reads, besides `side`. A cable is placed at once,
// and takes no worker from its job.
typedef enum {
    ORDER_MOVE,    // units, x, y: walk there, whatever happens
    ORDER_ADVANCE, // units, x, y: walk there, fighting what is met
    ORDER_ATTACK,  // units, piece
    ORDER_HARVEST, // units, x, y: any cell of a mine, or bamboo
    ORDER_BUILD,   // units, piece: work on a site already placed
    ORDER_PLACE,   // what, x, y (top left), units (may be none): pay for a site and work on it
    ORDER_TRAIN,   // piece, what
    ORDER_CANCEL,  // piece: a site, or the last unit in a building's queue; refunded in full
    ORDER_RALLY,   // piece, x, y: where new units go; workers harvest what is there
    ORDER_BREACH,  // units, x, y: attack a wall
    ORDER_REPAIR,  // units, piece
    ORDER_BOARD,   // units, piece
    ORDER_UNLOAD,  // units: the first laden centipede on the surface, where it stands
    ORDER_CAST,    // what, x, y, units: the first mystic. Undoing a knot needs only `what`
    ORDER_CUT, // x, y: take up a cable, beside any unit of the side or in range of its buildings
    ORDER_KINDS
} OrderKind;

typedef struct {
    uint8_t kind;
    uint8_t side;
    uint8_t what;  // a BuildingKind, UnitKind or Spell
    uint8_t piece; // a unit, or BUILDING_PIECE(slot)
    uint8_t x, y;  // a cell
    uint8_t unit_count;
    uint8_t units[UNITS_PER_SIDE]; // the dead, the enemy's and those unfit for the job are skipped
} CommandOrder;

typedef enum {
    ORDER_ACCEPTED,
    REFUSAL_MALFORMED,
    REFUSAL_MATCH_OVER,
    REFUSAL_NO_UNITS,
    REFUSAL_NO_WORKER,
    REFUSAL_OFF_MAP,
    REFUSAL_NO_ENEMY,
    REFUSAL_NO_RESOURCE,
    REFUSAL_MINE_SPENT,
    REFUSAL_GOLD,
    REFUSAL_WOOD,
    REFUSAL_HOUSING,
    REFUSAL_UNIT_LIMIT,
    REFUSAL_BUILDING_LIMIT,
    REFUSAL_GROUND,
    REFUSAL_UNIT_IN_WAY,
    REFUSAL_TOO_FAR,
    REFUSAL_NOT_YOURS,
    REFUSAL_UNFINISHED,
    REFUSAL_FINISHED,
    REFUSAL_NOT_TRAINED_HERE,
    REFUSAL_QUEUE_FULL,
    REFUSAL_NOTHING_TO_CANCEL,
    REFUSAL_OUT_OF_SIGHT,
    REFUSAL_NO_ROCK,
    REFUSAL_UNDAMAGED,
    REFUSAL_NO_CENTIPEDE,
    REFUSAL_CENTIPEDE_FULL,
    REFUSAL_NOBODY_ABOARD,
    REFUSAL_UNDERGROUND,
    REFUSAL_NO_MYSTIC,
    REFUSAL_MANA,
    REFUSAL_KNOT_TIED,
    REFUSAL_NO_POWER, // the map has none; a lamp needs only the sun
    REFUSAL_NO_VENT,
    REFUSAL_CABLE_THERE,
    REFUSAL_NO_CABLE,
    REFUSAL_NOBODY_BY_CABLE,
    REFUSAL_KINDS
} Refusal;

// At most 24 characters each. Every bank can read them.
extern const char *const command_refusal_text[REFUSAL_KINDS];

#endif
