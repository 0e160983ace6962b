// Grids and light are worked out as chores of the flood, which lends them its turn and its ring.
// Each step of a chore counts its own work, and may name the next in POWER.chore.
#ifndef COMMAND_SUN_CHORES_H
#define COMMAND_SUN_CHORES_H

#include "rules/command/sun/sun.h"
#include "rules/command/world/core.h"

typedef enum {
    CHORE_CHOOSE,
    CHORE_BEGIN_SIDE,
    CHORE_SEEK_SOURCE,
    CHORE_FOLLOW_GRID,
    CHORE_NAME_GRIDS,
    CHORE_BLOW_CABLE,
    CHORE_SCORCH,
    CHORE_SEEK_LIGHT,
    CHORE_READ_WINDOW,
    CHORE_FLOOD_WINDOW,
    CHORE_STAMP_WINDOW,
    CHORE_SHOW_LIGHT,
    CHORES
} Chore;

// Half of the ring is a plane, as in fog.h. The chore lays out the other half as it likes.
#define CHORE_PLANE FLOOD_RING_X
#define CHORE_ROOM FLOOD_RING_Y
#define WORK_WIPE_PLANE 40

// By then both sides have had a round in which to light their lamps.
#define HOUR_LIGHT (HOUR_LAMPS + 2)

// Asks for the flood if anything is stale, but not so often that routes go without.
void plan_chores(void);
void end_chore(void);

// trace.c: the grids of one side, then the other's. POWER.source is the side's first slot.
void begin_side(void);
void seek_source(void);
void follow_grid(void);
void name_grids(void);

// surge.c
// The side whose round it is has this battery, its fullest, with enough charge for a surge.
void strain_battery(uint8_t slot);
uint8_t draw_surge_wait(void);
// The trace has met a cable of the grid that surges.
void offer_cable(uint8_t x, uint8_t y);
void blow_cable(void);
void scorch(void);

// shine.c
void watch_mines(void);
void begin_light(void);
void seek_light(void);
void work_on_window(void);
void show_light(void);

// What the flood's own counters hold meanwhile.
#define CABLES_OFFERED command.flood.nearest_gap

#endif
