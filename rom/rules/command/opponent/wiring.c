// The Keep is the hub of the opponent's one grid. Whatever makes, stores or needs power and is not
// on that grid lays the first cable missing between itself and the Keep, which also mends a gap.
#include "rules/command/opponent/duties.h"

#define WORK_STEP 4

// What a cell is to a line.
enum {
    BARRED,
    BARE,
    LIVE
};

// The line's head, the cell of the Keep that it makes for, and the next cell each way. The
// opponent's scratch is full, and the actor is idle.
#define HEAD_X actor.x
#define HEAD_Y actor.y
#define END_X actor.goal_x
#define END_Y actor.goal_y
#define NEXT_X actor.step_x
#define NEXT_Y actor.step_y

static uint8_t cell, across, down, worst;

// Stumps are left alone, as by a site.
static uint8_t judge_cell(void) {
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

static void begin_line(void) {
    HEAD_X = CELL_OF(focus.x);
    HEAD_Y = CELL_OF(focus.y);
    END_X = CELL_OF(command.pieces.x[staff.keep]);
    END_Y = CELL_OF(command.pieces.y[staff.keep]);
    if (HEAD_X > END_X) {
        ++END_X;
    }
    if (HEAD_Y > END_Y) {
        ++END_Y;
    }
}

// Each step goes nearer the Keep, by a live cell if it can, so lines merge. Returns the worst of
// what it met. If that is BARE, the focus is on the bare cell nearest the Keep.
static uint8_t follow_line(void) {
    begin_line();
    for (worst = LIVE; HEAD_X != END_X || HEAD_Y != END_Y;) {
        slice_work += WORK_STEP;
        across = down = BARRED;
        if (HEAD_X != END_X) {
            NEXT_X = HEAD_X < END_X ? HEAD_X + 1 : HEAD_X - 1;
            cell = CELL_AT(NEXT_X, HEAD_Y);
            across = judge_cell();
        }
        if (HEAD_Y != END_Y && across != LIVE) {
            NEXT_Y = HEAD_Y < END_Y ? HEAD_Y + 1 : HEAD_Y - 1;
            cell = CELL_AT(HEAD_X, NEXT_Y);
            down = judge_cell();
        }
        if (down > across) {
            HEAD_Y = NEXT_Y;
        } else if (across == BARRED) {
            return BARRED;
        } else {
            HEAD_X = NEXT_X;
        }
        if (across != LIVE && down != LIVE) {
            worst = BARE;
            focus.x = MIDDLE_OF(HEAD_X);
            focus.y = MIDDLE_OF(HEAD_Y);
        }
    }
    return worst;
}

uint8_t can_wire_focus(void) {
    return follow_line() != BARRED;
}

uint8_t wire_up(void) {
    cell = POWER.grid[SLOT_OF(staff.building)] & GRID_MASK;
    if (cell == UNTRACED || (POWER.grid[SLOT_OF(staff.keep)] & GRID_MASK) == cell || !MINDS_POWER) {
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
