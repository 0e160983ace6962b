#include "rules/command/mystic.h"

#include "rules/command/route.h"
#include "rules/command/unit.h"
#include "rules/command/world/world.h"

uint8_t check_spell(uint8_t side, uint8_t spell) {
    if (command.sides.mana[side] < command_spell_mana[spell]) {
        return REFUSAL_MANA;
    }
    if (spell == SPELL_KNOT && command.magic.knot.phase != KNOT_NONE) {
        return REFUSAL_KNOT_TIED;
    }
    return ORDER_ACCEPTED;
}

void cast_turn(void) {
    static uint8_t side, spell;

    focus_on_goal();
    if (gap_to_focus() > CAST_REACH) {
        // From a shore, the place may be within reach though there is no way to it.
        if (!approach()) {
            if (has_arrived()) {
                give_up(JOB_MOVE);
            } else {
                step_to_focus();
            }
        }
        return;
    }
    slice_work += WORK_UPHEAVAL;
    side = SIDE_OF(actor.piece);
    spell = actor.job - JOB_CAST;
    face_focus();
    stand_still();
    if (check_spell(side, spell)) {
        take_post();
        return;
    }
    actor.flags |= UNIT_BUSY;
    report(COMMAND_EVENT_CAST, spell);
    if (spell == SPELL_MIASMA) {
        actor.job = JOB_FEED_MIASMA;
        command.magic.miasma_caster[side] = actor.piece;
        return;
    }
    command.sides.mana[side] -= command_spell_mana[spell];
    if (spell == SPELL_SPORES) {
        loose_spores();
    } else {
        tie_knot(side);
    }
    take_post();
}

void feed_turn(void) {
    if (command.magic.miasma_caster[SIDE_OF(actor.piece)] == actor.piece) {
        actor.flags |= UNIT_BUSY;
    } else {
        take_post();
    }
}
