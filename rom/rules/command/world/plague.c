// Spores sicken whoever they touch, and the sick pass it on to those packed beside them.
#include "rules/command/world/core.h"
#include "rules/command/world/spells.h"
#include "rules/command/world/world.h"

#define UNITS_A_TICK (MAX_UNITS / TICKS_PER_BEAT)
#define PLAGUE_BEATS (PLAGUE_SICK_BEATS + PLAGUE_IMMUNE_BEATS)
#define BEATS_PER_COUGH 4

// A few at a time, so that a plague creeps through a crowd and no slice runs long.
#define CAUGHT_FROM_SPORES 8
#define CAUGHT_FROM_COUGH 2

static void infect_round_focus(uint8_t radius, uint8_t most) {
    static uint8_t unit, left;

    slice_work += WORK_UPHEAVAL;
    left = most;
    box.first = 0;
    box.end = MAX_UNITS;
    box_round_focus(radius);
    while (left && (unit = first_in_box()) != NO_PIECE) {
        box.first = unit + 1;
        if (!command.units.plague[unit] && !(command.units.flags[unit] & UNIT_INSIDE)) {
            command.units.plague[unit] = PLAGUE_BEATS;
            command.magic.plague_beats = PLAGUE_BEATS + 1;
            --left;
        }
    }
}

void loose_spores(void) {
    command.magic.spores_x = focus.x;
    command.magic.spores_y = focus.y;
    infect_round_focus(SPORES_RADIUS, CAUGHT_FROM_SPORES);
}

void plague_tick(void) {
    static uint8_t unit, beats, cougher;

    slice_work += WORK_DEED;
    unit = (uint8_t)((command.tick & (TICKS_PER_BEAT - 1)) * UNITS_A_TICK);
    if (!unit) {
        --command.magic.plague_beats;
    }
    cougher = NO_PIECE;
    do {
        beats = command.units.plague[unit];
        if (!beats) {
            continue;
        }
        --command.units.plague[unit];
        if (beats > PLAGUE_IMMUNE_BEATS && command.pieces.kind[unit] &&
            !(command.units.flags[unit] & UNIT_INSIDE)) {
            slice_work += WORK_SPOT;
            if (!(uint8_t)((beats ^ unit) & (BEATS_PER_COUGH - 1))) {
                cougher = unit;
            }
            actor.piece = actor.target = unit;
            wound(PLAGUE_DAMAGE);
        }
    } while (++unit & (UNITS_A_TICK - 1));
    if (cougher != NO_PIECE) {
        focus_on(cougher);
        infect_round_focus(PLAGUE_JUMP, CAUGHT_FROM_COUGH);
    }
}
