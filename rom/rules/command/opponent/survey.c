// What can be reached from the Keep. The flood reaches cells in order of the walk to them, so the
// first mine or bamboo that it passes is the nearest.
#include "rules/command/opponent/duties.h"
#include "rules/command/opponent/opponent.h"

#define ENEMY_CAMP CELLS(7)
#define WORK_LOOK 12

static uint8_t x, y;

uint8_t begin_survey(void) {
    static uint8_t door;

    if (!(MIND.concerns & SEEK_ANY) || command.flood.phase != FLOOD_IDLE) {
        return NOTHING_TO_DO;
    }
    act_as(staff.keep);
    for (door = 0; !focus_on_door(door);) {
        if (++door == DOORS) {
            MIND.concerns &= (uint8_t)~SEEK_ANY; // soldiers elsewhere may still have a road
            return DONE;
        }
    }
    focus_on(staff.enemy_keep);
    start_survey();
    command.flood.from_x = actor.x; // the whole Keep, so that no side of it seems nearer
    command.flood.from_y = actor.y;
    command.flood.seeks = MIND.concerns & SEEK_ANY;
    command.flood.looked = 0;
    return DONE;
}

static void settle(uint8_t concern) {
    concern = (uint8_t)~concern;
    MIND.concerns &= concern;
    command.flood.seeks &= concern;
    if (!command.flood.seeks) {
        command.flood.phase = FLOOD_IDLE;
    }
}

static void weigh_mine(uint8_t mine) {
    static uint8_t enemy_gap;

    slice_work += WORK_DEED;
    if (is_on_roll(&MIND.spent_mines, mine & (MAX_MINES - 1))) {
        return;
    }
    focus_on(mine);
    enemy_gap = gap_from(staff.enemy_keep);
    // Once it has had one mine, it does not send its workers into the enemy's half for another.
    if ((enemy_gap > ENEMY_CAMP && !MIND.spent_mines) ||
        enemy_gap >= gap_from(staff.keep) - CELLS(1)) {
        MIND.mine = mine;
        MIND.job = BUILDING_NONE; // it was chosen with no mine in mind
        settle(SEEK_MINE);
    }
}

// Each cutter has a stalk to itself.
static void weigh_bamboo(void) {
    static uint8_t unit;

    slice_work += WORK_UPHEAVAL;
    focus.x = MIDDLE_OF(x);
    focus.y = MIDDLE_OF(y);
    for (unit = staff.first_unit; unit != staff.end_unit; ++unit) {
        if (command.units.goal_x[unit] == focus.x && command.units.goal_y[unit] == focus.y &&
            command.pieces.kind[unit]) {
            return;
        }
    }
    MIND.grove_x = focus.x;
    MIND.grove_y = focus.y;
    settle(SEEK_GROVE);
}

static void look_at_cell(void) {
    static uint8_t cell;

    if ((x | y) >= MAP_SIZE) {
        return;
    }
    cell = CELL_AT(x, y);
    if (cell & CELL_IS_BUILDING) {
        cell &= CELL_SLOT_MASK;
        if ((command.flood.seeks & SEEK_MINE) && BUILDING_KIND(cell) == BUILDING_MINE) {
            weigh_mine(BUILDING_PIECE(cell));
        }
    } else if (IS_BAMBOO(cell) && (command.flood.seeks & SEEK_GROVE)) {
        weigh_bamboo();
    }
}

static void look_round_next_cell(void) {
    slice_work += WORK_LOOK;
    x = FLOOD_RING_X[command.flood.looked];
    y = FLOOD_RING_Y[command.flood.looked];
    command.flood.looked = (command.flood.looked + 1) & (FLOOD_RING - 1);
    --y;
    look_at_cell();
    y += 2;
    look_at_cell();
    --y;
    --x;
    look_at_cell();
    x += 2;
    look_at_cell();
}

uint8_t opponent_look(void) {
    if (slice_work > SLICE_BUDGET - 2 * WORK_LOOK) {
        return 0;
    }
    slice_work += WORK_LOOK;
    summon_staff(command.flood.side);
    while (command.flood.looked != command.flood.head && (command.flood.seeks & SEEK_RESOURCE) &&
           slice_work <= SLICE_BUDGET - WORK_LOOK) {
        look_round_next_cell();
    }
    if (command.flood.looked == command.flood.tail) {
        if (command.flood.seeks & SEEK_GROVE) {
            MIND.grove_y = NO_GROVE;
        }
        settle(command.flood.seeks & SEEK_RESOURCE);
    }
    dismiss_staff();
    return command.flood.looked == command.flood.head && command.flood.phase != FLOOD_IDLE;
}

// A wall in the way is still a road, since an army can break it.
void opponent_read_survey(void) {
    static uint8_t door;

    slice_work += WORK_UPHEAVAL;
    summon_staff(command.flood.side);
    MIND.concerns |= CUT_OFF;
    act_as(staff.enemy_keep);
    for (door = 0; door < DOORS; ++door) {
        if (command.flood.bar_gap != NO_BAR ||
            (focus_on_door(door) && (cell_at_focus() & CELL_FLOODED))) {
            MIND.concerns &= (uint8_t) ~(CUT_OFF | SHIPPING);
            break;
        }
    }
    settle(SEEK_ROAD);
    dismiss_staff();
}
