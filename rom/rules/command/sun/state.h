// What the sun and power add to the state of a match.
#ifndef COMMAND_SUN_STATE_H
#define COMMAND_SUN_STATE_H

#include "rules/command/level.h"

typedef enum {
    FLARE_NONE,
    FLARE_COMING,
    FLARE_BURNING // no grid has power, and tanks and centipedes stand still
} FlarePhase;

// CommandSun.stale
#define STALE_GRIDS 0x01
#define STALE_LIGHT 0x02
#define WANTS_FLOOD 0x80 // to work them out

#define DARK 0x80

// Every map has this part. The hour stands still at 0 on one without MAP_SUN.
typedef struct {
    uint8_t hour, ticks;
    uint8_t flare;
    uint8_t stale; // what must be worked out again, since the map has changed
    uint8_t dark;  // DARK at night on a map with fog, or else 0
} CommandSun;

// CommandPower.grid. Neither flag is ever set for a site, or for a kind that needs no power.
#define GRID_MASK 0x1F         // the place, among its side's buildings, of the grid's first source
#define NO_GRID GRID_MASK      // it is joined to no mirror, plant or battery
#define UNTRACED (NO_GRID - 1) // it is too new to tell
#define POWER_FED 0x40         // it is drawing power; so a lamp shines
#define POWER_LACKING 0x80     // it wants power and gets none, or is joined to nothing that has any

#define POWER_SLOTS (UNITS_PER_SIDE + BUILDINGS_PER_SIDE)

// This part is in a lent field, and is only there if HAS_SUN_OR_POWER.
typedef struct {
    uint8_t grid[POWER_SLOTS];
    uint8_t main_grid[COMMAND_SIDES]; // the one with the most buildings, or NO_GRID
    uint8_t surge_x, surge_y;         // the cable that last blew up, in paces
    uint8_t flare_seconds;            // left of the FlarePhase

    // The round under way: see round.h.
    uint8_t round_phase, round_slot;
    uint8_t balance[BUILDINGS_PER_SIDE]; // by grid

    // The work under way in the flood's time: see chores.h.
    uint8_t chore;
    uint8_t rest, light_rest; // ticks until there may be more
    uint8_t source;           // a slot
    uint8_t traced[BUILDINGS_PER_SIDE];

    uint8_t surge_wait[COMMAND_SIDES];   // rounds
    uint8_t surging;                     // a battery, or 0
    uint8_t shining_mines, worked_mines; // a bit for each

    uint8_t has_no_vent[COMMAND_SIDES]; // the opponent has looked for one in vain
} CommandPower;

#endif
