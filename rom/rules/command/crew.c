#include "rules/command/crew.h"

#include "rules/command/actor.h"

#ifndef __CC65__ // twins in crew.s

static uint8_t is_fit(uint8_t unit, uint8_t kind) {
    return unit < MAX_UNITS && SIDE_OF(unit) == command_order.side && command.pieces.kind[unit] &&
           command.units.job[unit] != JOB_RIDE && (!kind || command.pieces.kind[unit] == kind);
}

uint8_t first_of_crew(uint8_t kind) {
    for (uint8_t i = 0; i < command_order.unit_count; ++i) {
        if (is_fit(command_order.units[i], kind)) {
            return command_order.units[i];
        }
    }
    return NO_PIECE;
}

void assign_unit(uint8_t unit) {
    CommandUnits *units = &command.units;

    if (units->job[unit] >= JOB_MINE) {
        units->timer[unit] = 0;
        if (units->job[unit] == JOB_MINE) {
            units->flags[unit] &= (uint8_t)~UNIT_INSIDE;
            --command.buildings.progress[SLOT_OF(units->target[unit])];
        }
    }
    units->flags[unit] &= UNIT_KEPT_FLAGS;
    units->job[unit] = actor.job;
    units->target[unit] = actor.target;
    units->goal_x[unit] = units->step_x[unit] = actor.goal_x;
    units->goal_y[unit] = units->step_y[unit] = actor.goal_y;
}

void assign_crew(uint8_t kind) {
    for (uint8_t i = 0; i < command_order.unit_count; ++i) {
        if (is_fit(command_order.units[i], kind)) {
            assign_unit(command_order.units[i]);
        }
    }
}

#endif
