// The time knot records the units in a circle, and when it is undone puts them back as they were.
#include "rules/command/world/circle.h"
#include "rules/command/world/core.h"
#include "rules/command/world/spells.h"
#include "rules/command/world/world.h"

#include <string.h>

#define RECORDED_A_TICK 8
#define KNOT command.magic.knot

static uint8_t unit;

void tie_knot(uint8_t side) {
    KNOT.phase = KNOT_TYING;
    KNOT.side = side;
    KNOT.middle_x = focus.x;
    KNOT.middle_y = focus.y;
    KNOT.count = KNOT_TICKS / TICKS_PER_KNOT_COUNT;
    KNOT.next = 0;
    give_up_last_fields();
    memset(KNOT_KIND, 0, MAX_UNITS);
}

static void record_some(void) {
    static uint8_t left, byte;

    focus.x = KNOT.middle_x;
    focus.y = KNOT.middle_y;
    box.first = KNOT.next;
    box.end = MAX_UNITS;
    draw_circle(KNOT_RADIUS);
    for (left = RECORDED_A_TICK; left; --left) {
        unit = next_in_circle();
        if (unit == NO_PIECE) {
            KNOT.phase = KNOT_TIED;
            return;
        }
        byte = command.pieces.kind[unit];
        if (command.units.plague[unit] > PLAGUE_IMMUNE_BEATS) {
            byte |= KNOT_WAS_SICK;
        }
        KNOT_KIND[unit] = byte;
        byte = command.pieces.x[unit];
        KNOT_X[unit] = byte;
        byte = command.pieces.y[unit];
        KNOT_Y[unit] = byte;
        byte = command.pieces.health[unit];
        KNOT_HEALTH[unit] = byte;
    }
    KNOT.next = box.first;
}

// Something may have been built there since.
static uint8_t focus_on_old_place(void) {
    focus.x = KNOT_X[unit];
    focus.y = KNOT_Y[unit];
    return IS_OPEN(cell_at_focus()) || focus_beside(TERRAIN_GRASS);
}

// Out of any mine, centipede or tunnel.
static void recall(void) {
    static uint8_t carrier;

    carrier = command.units.job[unit] == JOB_RIDE ? command.units.target[unit] : NO_PIECE;
    actor.piece = unit;
    actor.job = JOB_GUARD;
    actor.target = NO_PIECE;
    goal_from_focus();
    assign_unit(unit);
    command.units.flags[unit] &= (uint8_t)~UNIT_INSIDE;
    command.pieces.x[unit] = focus.x;
    command.pieces.y[unit] = focus.y;
    if (carrier != NO_PIECE && !count_riders(carrier)) {
        command.units.flags[carrier] &= (uint8_t)~UNIT_HAS_RIDERS;
    }
}

static uint8_t has_room(uint8_t side) {
    static uint8_t population;

    population = command.sides.population[side];
    return population < UNITS_PER_SIDE && population < command.sides.housing[side];
}

// Returns 0 if it must wait for a place that is still in mourning.
static uint8_t put_back(void) {
    static uint8_t has_fallen, side, health;

    slice_work += WORK_UPHEAVAL;
    has_fallen = KNOT_KIND[unit] & KNOT_HAS_FALLEN;
    side = SIDE_OF(unit);
    if (!focus_on_old_place() || (has_fallen && !has_room(side))) {
        return 1;
    }
    if (!has_fallen) {
        recall();
    } else if (add_unit(side, KNOT_KIND[unit] & KNOT_KIND_MASK)) {
        ++command.sides.population[side];
    } else {
        return 0;
    }
    health = KNOT_HEALTH[unit];
    command.pieces.health[actor.piece] = health;
    if (!(KNOT_KIND[unit] & KNOT_WAS_SICK)) {
        command.units.plague[actor.piece] = 0;
    }
    report(COMMAND_EVENT_REWOUND, has_fallen != 0);
    return 1;
}

static void put_one_back(void) {
    for (unit = KNOT.next; unit < MAX_UNITS; ++unit) {
        if (KNOT_KIND[unit] & KNOT_KIND_MASK) {
            KNOT.next = unit + put_back();
            return;
        }
    }
    KNOT.phase = KNOT_NONE;
}

void knot_tick(void) {
    if (KNOT.phase == KNOT_UNDOING) {
        put_one_back();
    } else if (!(command.tick & (TICKS_PER_KNOT_COUNT - 1)) && !--KNOT.count) {
        KNOT.phase = KNOT_NONE;
    } else if (KNOT.phase == KNOT_TYING) {
        record_some();
    }
}
