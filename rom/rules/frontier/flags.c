#include "rules/frontier/flags.h"

#include "rules/frontier/common.h"
#include "rules/frontier/land/ripple.h"
#include "rules/frontier/men.h"

#define CORNER_PENALTY 8
#define WORK_WATCH 4
#define WORK_MATCH 120

static uint8_t flag, unit, best, least;

uint8_t free_flag(void) {
    for (flag = 0; flag < MAX_FLAGS && FLAGS.x[flag]; ++flag) {
    }
    return flag;
}

void plant_flag(uint8_t thing) {
    free_flag();
    FLAGS.x[flag] = focus.x;
    FLAGS.y[flag] = focus.y;
    FLAGS.defuser[flag] = FLAG_NEW;
    FLAGS.thing[flag] = thing;
    change_cell(TERRAIN_COVERED | CELL_FLAGGED);
}

void release_flag(uint8_t which) {
    flag = which;
    FLAGS.x[flag] = 0;
    FLAGS.waiting = 0;
    unit = FLAGS.defuser[flag];
    if (unit < MAX_UNITS && command.units.job[unit] == JOB_DEFUSE && command.pieces.kind[unit]) {
        act_as(unit);
        take_post();
        assign_unit(unit);
    }
}

void drop_flag(void) {
    for (flag = 0; flag < MAX_FLAGS; ++flag) {
        if (FLAGS.x[flag] == focus.x && FLAGS.y[flag] == focus.y) {
            spend(WORK_MATCH / 2);
            release_flag(flag);
            ledger_remove_thing(FLAGS.thing[flag]);
            return;
        }
    }
}

static void focus_on_flag(void) {
    focus.x = FLAGS.x[flag];
    focus.y = FLAGS.y[flag];
}

static void weigh(uint8_t candidate, uint8_t gap) {
    if (gap < least) {
        least = gap;
        best = candidate;
    }
}

static void step_focus(uint8_t direction) {
    focus.x += (uint8_t)((uint8_t)direction_x[direction] << 3);
    focus.y += (uint8_t)((uint8_t)direction_y[direction] << 3);
}

uint8_t focus_beside_flag(void) {
    static uint8_t direction, x, y;

    if (focus_is_on_rim()) {
        return 0;
    }
    look_here();
    here -= NEIGHBOUR_BIAS;
    x = focus.x;
    y = focus.y;
    least = UINT8_MAX;
    for (direction = 0; direction < DIRECTIONS; ++direction) {
        if (IS_OPEN(here[neighbour_offsets[direction]])) {
            step_focus(direction);
            weigh(direction, (uint8_t)(walk_to_focus() / 2 +
                                       (direction < SIDE_DIRECTIONS ? 0 : CORNER_PENALTY)));
            focus.x = x;
            focus.y = y;
        }
    }
    if (least == UINT8_MAX) {
        return 0;
    }
    step_focus(best);
    return 1;
}

static void shun(void) {
    FLAGS.defuser[flag] = FLAG_SHUNNED;
    focus_on_flag();
    if (!focus_is_on_rim()) {
        report_here(FRONTIER_EVENT_NO_WAY);
    }
}

static void send_defuser(void) {
    act_as(unit);
    focus_on_flag();
    if (!focus_beside_flag()) {
        shun();
        return;
    }
    FLAGS.defuser[flag] = unit;
    goal_from_focus();
    actor.job = JOB_DEFUSE;
    actor.target = NO_PIECE;
    assign_unit(unit);
    command.units.timer[unit] = DEFUSING_TICKS / TICKS_PER_UNIT_TURN;
}

// From `unit` on. Returns 0 if there is none.
static uint8_t find_free_defuser(void) {
    for (; unit < UNITS_PER_SIDE; ++unit) {
        if (command.pieces.kind[unit] == UNIT_WORKER && command.units.job[unit] == JOB_GUARD) {
            return 1;
        }
    }
    return 0;
}

static void take_nearest_defuser(void) {
    spend(WORK_MATCH);
    focus_on_flag();
    least = UINT8_MAX;
    for (unit = 0; find_free_defuser(); ++unit) {
        actor.x = command.pieces.x[unit];
        actor.y = command.pieces.y[unit];
        weigh(unit, walk_to_focus());
    }
    FLAGS.defuser[flag] = FLAG_WAITING;
    if (least != UINT8_MAX) {
        unit = best;
        send_defuser();
    }
}

static void take_nearest_flag(void) {
    spend(WORK_MATCH);
    act_as(unit);
    least = UINT8_MAX;
    for (flag = 0; flag < MAX_FLAGS; ++flag) {
        if (FLAGS.x[flag] && FLAGS.defuser[flag] == FLAG_WAITING) {
            focus_on_flag();
            weigh(flag, walk_to_focus());
        }
    }
    flag = best;
    send_defuser();
}

// The way may lead outside the window, so he goes to the reserve and one comes by the flag's gate.
// In a war the gate is the camp's.
static void go_round(void) {
    if (FRONTIER.camp.phase != CAMP_ASLEEP) {
        shun();
        return;
    }
    send_to_reserve(unit);
    FLAGS.defuser[flag] = FLAG_WAITING;
    FLAGS.waiting = flag + 1;
    FRONTIER.colony.is_cut_off = 1;
    FRONTIER.colony.gate_phase = GATE_UNKNOWN;
}

// Only one who has found no way stops of his own accord.
static void watch_defuser(void) {
    spend(WORK_WATCH);
    if (!command.pieces.kind[unit]) {
        FLAGS.defuser[flag] = FLAG_NEW;
    } else if (command.units.job[unit] == JOB_GUARD) {
        go_round();
    } else if (command.units.job[unit] != JOB_DEFUSE) {
        FLAGS.defuser[flag] = FLAG_NEW;
    } else if (!command.units.timer[unit] && (command.units.flags[unit] & UNIT_BUSY) &&
               WINDOW.phase == WINDOW_STILL) {
        focus_on_flag();
        ask_to_open(0);
    }
}

// One match a tick. A new flag chooses before a defuser does.
void flags_tick(void) {
    static uint8_t newest;

    spend(4 * WORK_WATCH);
    newest = 0;
    FLAGS.waiting = 0;
    for (flag = 0; flag < MAX_FLAGS; ++flag) {
        if (!FLAGS.x[flag]) {
            continue;
        }
        unit = FLAGS.defuser[flag];
        if (unit < MAX_UNITS) {
            watch_defuser();
        } else if (unit == FLAG_WAITING) {
            FLAGS.waiting = flag + 1;
        } else if (unit == FLAG_NEW) {
            newest = newest ? newest : flag + 1;
        } else if (FLAGS.land_has_changed) {
            FLAGS.defuser[flag] = FLAG_NEW;
        }
    }
    FLAGS.land_has_changed = 0;
    unit = 0;
    if (newest) {
        flag = newest - 1;
        take_nearest_defuser();
    } else if (FLAGS.waiting && find_free_defuser()) {
        take_nearest_flag();
    }
}
