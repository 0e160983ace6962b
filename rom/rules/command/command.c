// What each slice of a tick does.
#include "rules/command/building.h"
#include "rules/command/flood.h"
#include "rules/command/fog.h"
#include "rules/command/opponent/opponent.h"
#include "rules/command/route.h"
#include "rules/command/routine.h"
#include "rules/command/sun/sun.h"
#include "rules/command/walk.h"
#include "rules/command/world/world.h"
#include "rules/frontier/frontier.h"

#define OVERRUN_LIMIT 64

MATCH_RAM_BEGIN
CommandState command;
MATCH_RAM_END

// The task's first unit.
static uint8_t share;

static void walk(void) {
    walk_units(share);
}

// One unit of each side. They swap from turn to turn, so neither always strikes first, and only
// the second looks for enemies.
static void two_unit_turns(void) {
    share += command.tick & (TICKS_PER_UNIT_TURN - 1);
    if (command.tick & TICKS_PER_UNIT_TURN) {
        share |= SECOND_SIDE_BIT;
    }
    unit_turn(share);
    if (command.outcome == COMMAND_PLAYING) {
        unit_turn(share ^ (SECOND_SIDE_BIT | WATCHFUL));
    }
}

static void three_building_turns(void) {
    static uint8_t slot;

    slice_work += WORK_SPOT;
    share = command.tick & (TICKS_PER_BUILDING_TURN - 1);
    building_turn(share);
    slot = share + TICKS_PER_BUILDING_TURN;
    if (slot >= FIRST_MINE_SLOT) {
        slot += MAX_MINES;
    }
    building_turn(slot);
    building_turn(share + (2 * TICKS_PER_BUILDING_TURN + MAX_MINES));
}

static void fog(void) {
    if (!(command.level.options & MAP_NO_FOG)) {
        fog_step();
    } else if (IS_FRONTIER) {
        frontier_tick();
    }
}

static void fog_or_thought(void) {
    if (IS_FRONTIER) {
        frontier_think();
    } else if (command.tick & 1) {
        fog();
    } else if (command.scenario.skill[1] || command.scenario.skill[0]) {
        opponent_think();
    }
}

// A pointer cannot reach into another bank.
static void world(void) {
    world_tick();
    if (HAS_SUN_OR_POWER) {
        sun_tick();
    }
}

// clang-format off
// Heavy and light alternate, so that a light one absorbs any overrun. See also THINKING_SLICE.
static void (*const TASKS[SLICES_PER_TICK])(void) = {
    walk,           walk,           walk,           two_unit_turns, three_building_turns,
    two_unit_turns, fog,            two_unit_turns, two_unit_turns, world,
    two_unit_turns, fog_or_thought, two_unit_turns, two_unit_turns, two_unit_turns,
};
static const uint8_t SHARES[SLICES_PER_TICK] = {
    0, WALKERS_PER_SLICE, 2 * WALKERS_PER_SLICE, 0, 0,
    4,  0, 8,  12, 0,
    16, 0, 20, 24, 28,
};
// clang-format on

static void wind_down(void) {
    if (command.slice == 0) {
        fog();
    } else if (command.slice == SLICES_PER_TICK / 2) {
        conquest_tick();
    }
}

static uint8_t has_time_for_chore(void) {
    if (command.live_units < CROWD) {
        return slice_work < LENT_WORK_LIMIT;
    }
    return command.slice == CROWDED_CHORE_SLICE && slice_work < CROWDED_WORK_LIMIT;
}

void command_slice(void) {
    static void (*task)(void);

    slice_work = command.overrun;
    if (command.outcome != COMMAND_PLAYING) {
        wind_down();
    } else {
        if (command.fields.walls_changed) {
            outdate_fields();
        }
        share = SHARES[command.slice];
        task = TASKS[command.slice];
        task();
        // Before routes, which a change of the land would only outdate.
        if (IS_FRONTIER && FRONTIER.has_work && slice_work < SLICE_BUDGET / 2) {
            frontier_work();
        }
        if (command.flood.phase == FLOOD_LENT) {
            if (has_time_for_chore()) {
                sun_work();
            }
        } else {
            if (command.flood.phase != FLOOD_IDLE) {
                flood_continue();
            }
            if ((command.sun.stale & WANTS_FLOOD) && command.flood.phase == FLOOD_IDLE) {
                command.flood.phase = FLOOD_LENT;
                command.flood.field = FLOOD_SURVEY; // which no time knot takes away
            }
        }
        command.overrun = 0;
        if (slice_work > SLICE_BUDGET + OVERRUN_LIMIT) {
            command.overrun = OVERRUN_LIMIT;
        } else if (slice_work > SLICE_BUDGET) {
            command.overrun = slice_work - SLICE_BUDGET;
        }
    }
    if (++command.slice == SLICES_PER_TICK) {
        command.slice = 0;
        ++command.tick;
    }
}
