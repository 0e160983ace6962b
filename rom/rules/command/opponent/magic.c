// The mystics' spells. Clouds and plagues spare nobody, so they go only where no friend stands.
#include "rules/command/opponent/duties.h"

#define SAFE_GAP (MIASMA_RADIUS + 2)
#define MANA_FOR_KNOT 150
#define LAST_MOMENT (5 * TICKS_PER_SECOND / TICKS_PER_KNOT_COUNT)

static uint8_t mystic, mana;

// Whether any of 32 pieces, from `first`, is near the focus.
static uint8_t is_any_near(uint8_t first) {
    slice_work += WORK_DEED;
    box_round_focus(SAFE_GAP);
    box.first = first;
    box.end = (uint8_t)(first + (first < MAX_UNITS ? UNITS_PER_SIDE : BUILDINGS_PER_SIDE));
    return first_in_box() != NO_PIECE;
}

static void cast(uint8_t spell) {
    command_order.what = spell;
    order_at_focus(ORDER_CAST);
}

static void tend_cloud(void) {
    static uint8_t enemies;

    focus.x = command.units.goal_x[mystic];
    focus.y = command.units.goal_y[mystic];
    enemies = staff.first_unit ^ SECOND_SIDE_BIT;
    if (is_any_near(staff.first_unit) ||
        !(is_any_near(enemies) || is_any_near(BUILDING_PIECE(enemies)))) {
        focus_on(mystic);
        order_at_focus(ORDER_ADVANCE);
    }
}

static void choose_spell(uint8_t enemy) {
    if (enemy < MAX_UNITS && mana >= MANA_FOR_KNOT && command.magic.knot.phase == KNOT_NONE) {
        focus_on(mystic);
        cast(SPELL_KNOT);
        return;
    }
    focus_on(enemy);
    if (!is_any_near(staff.first_unit)) {
        cast(enemy < MAX_UNITS && mana >= command_spell_mana[SPELL_SPORES] &&
                     !command.magic.plague_beats
                 ? SPELL_SPORES
                 : SPELL_MIASMA);
    }
}

uint8_t cast_spell(void) {
    mana = command.sides.mana[staff.side];
    if (mana < command_spell_mana[SPELL_MIASMA]) {
        return NOTHING_TO_DO;
    }
    slice_work += WORK_UPHEAVAL;
    for (mystic = staff.first_unit; mystic != staff.end_unit; ++mystic) {
        if (command.pieces.kind[mystic] != UNIT_MYSTIC) {
            continue;
        }
        call_unit(mystic);
        if (command.units.job[mystic] == JOB_FEED_MIASMA) {
            tend_cloud();
            break;
        }
        if (command.units.job[mystic] <= JOB_BREACH && (command.units.flags[mystic] & UNIT_BUSY) &&
            command.units.target[mystic] != NO_PIECE) {
            choose_spell(command.units.target[mystic]);
            break;
        }
    }
    return DONE;
}

// It undoes a knot as late as it dares, and only if that raises some of its own.
uint8_t watch_knot(void) {
    static uint8_t unit;

    if (command.magic.knot.phase != KNOT_TIED || command.magic.knot.side != staff.side ||
        command.magic.knot.count > LAST_MOMENT) {
        return NOTHING_TO_DO;
    }
    slice_work += WORK_UPHEAVAL;
    for (unit = staff.first_unit; unit != staff.end_unit; ++unit) {
        if (KNOT_KIND[unit] > KNOT_HAS_FALLEN && (KNOT_KIND[unit] & KNOT_KIND_MASK)) {
            command_order.unit_count = 0;
            cast(SPELL_KNOT);
            break;
        }
    }
    return DONE;
}
