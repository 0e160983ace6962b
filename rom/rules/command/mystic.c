#include "rules/command/mystic.h"

#include "rules/command/route.h"
#include "rules/command/unit.h"
#include "rules/command/world/world.h"

#define SHORE_MASK 0x0F

uint8_t check_spell(uint8_t side, uint8_t spell) {
    if (command.sides.mana[side] < command_spell_mana[spell]) {
        return REFUSAL_MANA;
    }
    if (spell == SPELL_KNOT && command.magic.knot.phase != KNOT_NONE) {
        return REFUSAL_KNOT_TIED;
    }
    return ORDER_ACCEPTED;
}

// From a shore, the place may be within reach though there is no way to it. The mystic's target
// then holds the shore: its cell within the square of that reach round the goal, across and down.
static void go_within_reach(void) {
    static uint8_t across, down;

    if (actor.target != NO_PIECE) {
        across = (uint8_t)(actor.target << 3) & (SHORE_MASK << 3);
        down = (actor.target >> 1) & (SHORE_MASK << 3);
        focus.x += across;
        focus.x -= CAST_REACH;
        focus.y += down;
        focus.y -= CAST_REACH;
    }
    if (approach()) {
        return;
    }
    across = focus.x + CAST_REACH;
    across -= actor.goal_x;
    down = focus.y + CAST_REACH;
    down -= actor.goal_y;
    if (actor.target != NO_PIECE || across > 2 * CAST_REACH || down > 2 * CAST_REACH) {
        give_up(JOB_MOVE);
    } else {
        actor.target = (uint8_t)(down << 1);
        actor.target += CELL_OF(across);
    }
}

void cast_turn(void) {
    static uint8_t side, spell;

    focus_on_goal();
    if (gap_to_focus() > CAST_REACH) {
        go_within_reach();
        return;
    }
    slice_work += WORK_UPHEAVAL;
    side = SIDE_OF(actor.piece);
    spell = actor.job - JOB_CAST;
    actor.target = NO_PIECE;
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
