// What each slice of a tick does.
#include "rules/command/building.h"
#include "rules/command/flood.h"
#include "rules/command/nearby.h"
#include "rules/command/route.h"
#include "rules/command/unit.h"
#include "rules/command/walk.h"

typedef enum {
    WALK,
    LIST,
    UNITS,
    BUILDING
} Task;

// clang-format off
// Five slices share an NTSC frame, and each five end with a light one to absorb any overrun.
// A share is the task's first unit or building.
static const uint8_t task[SLICES_PER_TICK] = {
    WALK,  WALK,  WALK,  UNITS, BUILDING,
    UNITS, UNITS, UNITS, UNITS, BUILDING,
    LIST,  UNITS, UNITS, UNITS, BUILDING,
};
static const uint8_t share[SLICES_PER_TICK] = {
    0, WALKERS_PER_SLICE, 2 * WALKERS_PER_SLICE, 0, 0,
    4,  8, 12, 16, TICKS_PER_BUILDING_TURN,
    0, 20, 24, 28, 2 * TICKS_PER_BUILDING_TURN,
};
// clang-format on

#define OVERRUN_LIMIT 64

MATCH_RAM_BEGIN
CommandState command;
MATCH_RAM_END

static uint8_t first;

// One unit of each side. They swap from turn to turn, so neither always strikes first, and only
// the second looks for enemies.
static void two_unit_turns(void) {
    static uint8_t unit;

    unit = command.tick & (TICKS_PER_UNIT_TURN - 1);
    unit += first;
    if (command.tick & TICKS_PER_UNIT_TURN) {
        unit |= SECOND_SIDE_BIT;
    }
    unit_turn(unit, 0);
    if (command.outcome == COMMAND_PLAYING) {
        unit_turn(unit ^ SECOND_SIDE_BIT, 1);
    }
}

static void one_building_turn(void) {
    static uint8_t slot;

    if (!first) {
        update_mine((command.tick & (MAX_MINES - 1)) | FIRST_MINE_SLOT);
    }
    slot = command.tick & (TICKS_PER_BUILDING_TURN - 1);
    slot += first;
    if (slot >= FIRST_MINE_SLOT) {
        slot += MAX_MINES;
    }
    building_turn(slot);
}

static void work(void) {
    slice_work = command.overrun;
    if (command.fields.walls_changed) {
        outdate_fields();
    }
    first = share[command.slice];
    switch (task[command.slice]) {
    case UNITS:
        two_unit_turns();
        break;
    case WALK:
        walk_units(first);
        break;
    case BUILDING:
        one_building_turn();
        break;
    default:
        list_side(command.tick & 1);
    }
    flood_continue();

    command.overrun = 0;
    if (slice_work > SLICE_BUDGET + OVERRUN_LIMIT) {
        command.overrun = OVERRUN_LIMIT;
    } else if (slice_work > SLICE_BUDGET) {
        command.overrun = slice_work - SLICE_BUDGET;
    }
}

void command_slice(void) {
    if (command.outcome == COMMAND_PLAYING) {
        work();
    }
    if (++command.slice == SLICES_PER_TICK) {
        command.slice = 0;
        ++command.tick;
    }
}
