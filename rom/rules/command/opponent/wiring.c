// The Keep is the hub of the opponent's one grid. Whatever makes, stores or needs power and is not
// on that grid lays the first cable missing between itself and the Keep, which also mends a gap.
#include "rules/command/opponent/duties.h"

#define WORK_STEP 7

// What a cell is to a line.
enum {
    BARRED,
    BARE,
    LIVE
};

static uint8_t x, y, cell;

// Stumps are left alone, as by a site.
static uint8_t judge_cell(void) {
    cell = CELL_AT(x, y);
    if (cell & CELL_IS_BUILDING) {
        cell &= CELL_SLOT_MASK;
        cell ^= staff.first_unit;
        return cell < BUILDINGS_PER_SIDE ? LIVE : BARRED;
    }
    if (cell & (CELL_TERRAIN_MASK | CELL_NOTICED)) {
        return BARRED;
    }
    return cell & CELL_CABLE ? LIVE : BARE;
}

// 1, 0 or -1: the way to the nearer of the two cells that the Keep has along an axis.
static uint8_t way_to_keep(uint8_t from, uint8_t keep) {
    cell = CELL_OF(keep);
    if (from < cell) {
        return 1;
    }
    ++cell;
    return from > cell ? UINT8_MAX : 0;
}

// Each step goes nearer the Keep, by a live cell if it can, so lines merge. Returns BARRED, or the
// worst of what it met; the focus is then on the bare cell nearest the Keep.
static uint8_t follow_line(void) {
    static uint8_t next;
    uint8_t across, down, worst; // the scratch is full

    x = CELL_OF(focus.x);
    y = CELL_OF(focus.y);
    for (worst = LIVE;;) {
        slice_work += WORK_STEP;
        across = way_to_keep(x, command.pieces.x[staff.keep]);
        down = way_to_keep(y, command.pieces.y[staff.keep]);
        if (!across && !down) {
            return worst;
        }
        x += across;
        next = across ? judge_cell() : BARRED;
        if (down && next != LIVE) {
            x -= across;
            y += down;
            cell = judge_cell();
            if (cell > next) {
                next = cell;
            } else {
                x += across;
                y -= down;
            }
        }
        if (next == BARRED) {
            return BARRED;
        }
        if (next == BARE) {
            worst = BARE;
            focus.x = MIDDLE_OF(x);
            focus.y = MIDDLE_OF(y);
        }
    }
}

uint8_t can_wire_focus(void) {
    return follow_line() != BARRED;
}

uint8_t wire_up(void) {
    x = POWER.grid[SLOT_OF(staff.building)] & GRID_MASK;
    y = POWER.grid[SLOT_OF(staff.keep)] & GRID_MASK;
    if (x == y || x == UNTRACED || !MINDS_POWER) {
        return NOTHING_TO_DO;
    }
    focus_on(staff.building);
    if (gap_from(staff.keep) > CELLS(CAMP_REACH + 1)) {
        return NOTHING_TO_DO;
    }
    if (follow_line() != BARE) {
        return DONE;
    }
    command_order.what = BUILDING_CABLE;
    command_order.unit_count = 0;
    return order_at_focus(ORDER_PLACE) ? DONE : MORE_TO_DO;
}

// A flare will pass. For any other lack, the gold is better spent on something else.
uint8_t watch_tank(void) {
    if (!LACKS_POWER(SLOT_OF(staff.building)) || command.sun.flare ||
        !IS_MAKING_TANK(SLOT_OF(staff.building))) {
        return NOTHING_TO_DO;
    }
    command_order.unit_count = 0;
    order_on_piece(ORDER_CANCEL, staff.building);
    return DONE;
}
