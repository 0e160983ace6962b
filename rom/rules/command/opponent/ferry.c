// Landings. Each idle centipede's next order follows from where it is and whether it is laden.
#include "rules/command/opponent/duties.h"

#define LANDING_CELLS 4
#define WORK_CENSUS 50

static uint8_t centipede, unit, boarding;

static uint8_t is_abroad(void) {
    static uint8_t gap;

    focus_on(centipede);
    gap = gap_from(staff.enemy_keep);
    return gap <= CELLS(LANDING_CELLS + 2) && gap < gap_from(staff.keep);
}

// Also counts its riders as afield, so that they press on once they are landed.
static void count_boarders(void) {
    slice_work += WORK_CENSUS;
    boarding = 0;
    for (unit = staff.first_unit; unit != staff.end_unit; ++unit) {
        if (command.units.target[unit] != centipede || !command.pieces.kind[unit]) {
            continue;
        }
        if (command.units.job[unit] == JOB_BOARD) {
            ++boarding;
        } else if (command.units.job[unit] == JOB_RIDE) {
            put_on_roll(MIND.afield, unit);
        }
    }
}

static void take_on_soldiers(void) {
    if (call_soldiers(0) > CENTIPEDE_SEATS) {
        command_order.unit_count = CENTIPEDE_SEATS;
    }
    order_on_piece(ORDER_BOARD, centipede);
}

static void give_next_order(uint8_t is_laden) {
    call_unit(centipede);
    if (is_abroad()) {
        if (is_laden) {
            order_at_focus(ORDER_UNLOAD);
        } else {
            focus_on_muster();
            order_at_focus(ORDER_MOVE);
        }
        return;
    }
    if (!is_laden && !(MIND.concerns & SHIPPING)) {
        MIND.seats += CENTIPEDE_SEATS;
        return;
    }
    count_boarders();
    if (boarding) {
        return;
    }
    if (!is_laden) {
        take_on_soldiers();
    } else if (focus_before(staff.enemy_keep,
                            (MIND.waves_sent + MIND.delays) & (SIDE_DIRECTIONS - 1),
                            LANDING_CELLS)) {
        order_at_focus(ORDER_MOVE);
    } else {
        ++MIND.delays; // which also turns it to another shore
    }
}

uint8_t ferry(void) {
    if (!(MIND.concerns & CUT_OFF)) {
        return NOTHING_TO_DO;
    }
    if (!MIND.next_ferry) {
        MIND.seats = 0;
    }
    for (centipede = staff.first_unit + MIND.next_ferry; centipede != staff.end_unit; ++centipede) {
        if (command.pieces.kind[centipede] == UNIT_CENTIPEDE &&
            command.units.job[centipede] == JOB_GUARD &&
            !(command.units.flags[centipede] & UNIT_INSIDE)) {
            MIND.next_ferry = (uint8_t)(centipede + 1 - staff.first_unit);
            give_next_order(command.units.flags[centipede] & UNIT_HAS_RIDERS);
            return MORE_TO_DO;
        }
    }
    MIND.next_ferry = 0;
    MIND.concerns &= (uint8_t)~SHIPPING;
    return DONE;
}
