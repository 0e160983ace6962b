// What each slice of a tick does.
#include "rules/command/building.h"
#include "rules/command/flood.h"
#include "rules/command/nearby.h"
#include "rules/command/unit.h"
#include "rules/command/walk.h"

#define LIST_SLICE 3
#define FIRST_UNIT_SLICE 4
#define FIRST_BUILDING_SLICE 12
#define UNIT_SLICES (FIRST_BUILDING_SLICE - FIRST_UNIT_SLICE)

MATCH_RAM_BEGIN
CommandState command;
MATCH_RAM_END

static const uint8_t first_walker[] = {0, WALKERS_PER_SLICE, 2 * WALKERS_PER_SLICE};

// One unit of each side. They swap from turn to turn, so neither always strikes first, and only
// the second looks for enemies.
static void two_unit_turns(void) {
    static uint8_t unit;

    unit = (uint8_t)((command.tick & (TICKS_PER_UNIT_TURN - 1)) * UNIT_SLICES);
    unit += command.slice;
    unit -= FIRST_UNIT_SLICE;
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

    if (command.slice == FIRST_BUILDING_SLICE) {
        update_mine((command.tick & (MAX_MINES - 1)) | FIRST_MINE_SLOT);
    }
    slot = (uint8_t)((uint8_t)(command.slice - FIRST_BUILDING_SLICE) * TICKS_PER_BUILDING_TURN);
    slot += command.tick & (TICKS_PER_BUILDING_TURN - 1);
    if (slot >= FIRST_MINE_SLOT) {
        slot += MAX_MINES;
    }
    building_turn(slot);
}

void command_slice(void) {
    if (command.outcome == COMMAND_PLAYING) {
        slice_work = 0;
        if (command.slice < LIST_SLICE) {
            walk_units(first_walker[command.slice]);
        } else if (command.slice == LIST_SLICE) {
            list_side(command.tick & 1);
        } else if (command.slice < FIRST_BUILDING_SLICE) {
            two_unit_turns();
        } else {
            one_building_turn();
        }
        flood_continue();
    }
    if (++command.slice == SLICES_PER_TICK) {
        command.slice = 0;
        ++command.tick;
    }
}
