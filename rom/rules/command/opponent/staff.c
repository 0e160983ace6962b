#include "rules/command/opponent/staff.h"

#define MUSTER_CELLS 3
#define MOST_DAWDLING 3
#define WORK_CALL 70
#define WORK_ORDER 70

enum {
    NORTH,
    EAST,
    SOUTH,
    WEST
};

Staff staff;

static const uint8_t BITS[8] = {0x01, 0x02, 0x04, 0x08, 0x10, 0x20, 0x40, 0x80};
static const uint8_t FIGHTS[UNIT_KINDS] = {0, 0, 1, 1, 1, 1, 0, 1};

static uint8_t at, byte;

// The cartridge reaches a fixed address several times faster than one through a pointer.
static void swap_minds(void) {
    static uint8_t other;

    for (at = 0; at < sizeof MIND; ++at) {
        byte = ((uint8_t *)&MIND)[at];
        other = ((uint8_t *)&command.first_mind)[at];
        ((uint8_t *)&MIND)[at] = other;
        ((uint8_t *)&command.first_mind)[at] = byte;
    }
}

void summon_staff(uint8_t side) {
    staff.side = side;
    staff.first_unit = FIRST_UNIT(staff.side);
    staff.end_unit = staff.first_unit + UNITS_PER_SIDE;
    staff.keep = command.sides.keep[staff.side];
    at = staff.side ^ 1;
    staff.enemy_keep = command.sides.keep[at];
    byte = command.scenario.skill[staff.side];
    staff.numbers = &command.scenario.numbers;
    if (byte != SKILL_OWN) {
        staff.numbers = &opponent_skills[byte - SKILL_EASY];
    }
    dismiss_staff();
}

void dismiss_staff(void) {
    if (!staff.side) {
        swap_minds();
    }
}

static void find_on_roll(uint8_t unit) {
    at = unit;
    byte = BITS[at & 7];
    at = (at >> 3) & (ROLL_BYTES - 1);
}

uint8_t is_on_roll(const uint8_t *roll, uint8_t unit) {
    find_on_roll(unit);
    return roll[at] & byte;
}

void put_on_roll(uint8_t *roll, uint8_t unit) {
    find_on_roll(unit);
    roll[at] |= byte;
}

void strike_off_roll(uint8_t *roll, uint8_t unit) {
    find_on_roll(unit);
    roll[at] &= (uint8_t)~byte;
}

void call_unit(uint8_t unit) {
    command_order.units[0] = unit;
    command_order.unit_count = 1;
}

uint8_t call_soldiers(uint8_t afield) {
    static uint8_t unit, kind, count;

    slice_work += WORK_CALL;
    count = 0;
    for (at = 0; at < ROLL_BYTES; ++at) {
        byte = MIND.afield[at];
        if (!afield) {
            byte |= MIND.garrison[at];
            byte ^= UINT8_MAX;
        }
        unit = (uint8_t)(at << 3);
        for (unit += staff.first_unit; byte; byte >>= 1, ++unit) {
            kind = command.pieces.kind[unit];
            if ((byte & 1) && FIGHTS[kind] && command.units.job[unit] == JOB_GUARD &&
                command.units.target[unit] == NO_PIECE) {
                command_order.units[count] = unit;
                ++count;
            }
        }
    }
    command_order.unit_count = count;
    return count;
}

static uint8_t give(uint8_t kind) {
    slice_work += WORK_ORDER;
    command_order.kind = kind;
    command_order.side = staff.side;
    return carry_out_order();
}

uint8_t order_at_focus(uint8_t kind) {
    command_order.x = CELL_OF(focus.x);
    command_order.y = CELL_OF(focus.y);
    return give(kind);
}

uint8_t order_on_piece(uint8_t kind, uint8_t piece) {
    command_order.piece = piece;
    return give(kind);
}

uint8_t order_training(uint8_t kind) {
    command_order.what = kind;
    command_order.unit_count = 0;
    return order_on_piece(ORDER_TRAIN, staff.building);
}

uint8_t unevenly(uint8_t lulls) {
    byte = lulls;
    if (byte >= 60 / SECONDS_PER_LULL && byte <= UINT8_MAX - MOST_DAWDLING) {
        at = roll();
        byte += at & MOST_DAWDLING;
    }
    return byte;
}

uint8_t can_spend(uint16_t gold, uint8_t wood) {
    return COMMAND_GOLD(staff.side) >= gold && COMMAND_WOOD(staff.side) >= wood;
}

uint8_t gap_from(uint8_t piece) {
    act_as(piece);
    return gap_to_focus();
}

// Walls and buildings are no bar, since an army can break them or go round.
uint8_t focus_before(uint8_t keep, uint8_t direction, uint8_t cells) {
    static Point open;

    slice_work += WORK_UPHEAVAL;
    focus_on(keep);
    if (direction == EAST || direction == SOUTH) {
        ++focus.x;
        ++focus.y;
    }
    open.x = 0;
    for (; cells && shift_focus(direction); --cells) {
        byte = cell_at_focus();
        if (IS_OPEN(byte)) {
            open.x = focus.x;
            open.y = focus.y;
        } else if (!IS_WALL(byte) && !(byte & CELL_IS_BUILDING)) {
            break;
        }
    }
    focus.x = open.x;
    focus.y = open.y;
    return open.x != 0;
}

void focus_on_muster(void) {
    static uint8_t across, down;

    across = command.pieces.x[staff.enemy_keep] > command.pieces.x[staff.keep] ? EAST : WEST;
    down = command.pieces.y[staff.enemy_keep] > command.pieces.y[staff.keep] ? SOUTH : NORTH;
    if (!focus_before(staff.keep, across, MUSTER_CELLS) &&
        !focus_before(staff.keep, down, MUSTER_CELLS)) {
        focus_on(staff.keep);
    }
}
