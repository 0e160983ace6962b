#include "rules/command/walk.h"

#include "rules/command/map.h"
#include "rules/command/sun/sun.h"

#ifndef __CC65__ // twin in walk.s

static uint8_t pace_towards(uint8_t from, uint8_t to) {
    return (uint8_t)(from + (to > from) - (to < from));
}

static uint8_t try_pace(uint8_t unit, uint8_t x, uint8_t y) {
    focus = (Point){x, y};
    if ((x == command.pieces.x[unit] && y == command.pieces.y[unit]) ||
        !(IS_OPEN(cell_at_focus()) || command.units.flags[unit] & UNIT_INSIDE)) {
        return 0;
    }
    command.pieces.x[unit] = x;
    command.pieces.y[unit] = y;
    return UNIT_WALKING;
}

static void walk(uint8_t unit) {
    const uint8_t *x = &command.pieces.x[unit], *y = &command.pieces.y[unit];
    const uint8_t to_x = command.units.step_x[unit], to_y = command.units.step_y[unit];
    uint8_t *flags = &command.units.flags[unit];

    *flags &= (uint8_t)~UNIT_WALKING;
    if ((*x == to_x && *y == to_y) || (IS_FLARING && IS_MACHINE(command.pieces.kind[unit]))) {
        return;
    }
    slice_work += WORK_WALK;
    if (to_x < *x) {
        *flags |= UNIT_FACES_LEFT;
    } else if (to_x > *x) {
        *flags &= (uint8_t)~UNIT_FACES_LEFT;
    }
    *flags |= try_pace(unit, pace_towards(*x, to_x), *y);
    *flags |= try_pace(unit, *x, pace_towards(*y, to_y));
    if (!(*flags & UNIT_WALKING)) {
        *flags |= UNIT_BUMPED;
    }
}

void walk_units(uint8_t first) {
    slice_work += WORK_STAND_ALL;
    for (uint8_t unit = first; unit < first + WALKERS_PER_SLICE && unit < MAX_UNITS; ++unit) {
        walk(unit);
    }
}

#endif
