#include "rules/command/centipede.h"

#include "rules/command/map.h"
#include "rules/command/route.h"
#include "rules/command/unit.h"

#define BOARDING_REACH 6

static uint8_t carrier, rider, end;

static void look_for_riders(uint8_t centipede) {
    slice_work += WORK_UPHEAVAL;
    carrier = centipede;
    rider = carrier & SECOND_SIDE_BIT;
    end = rider + UNITS_PER_SIDE;
}

static uint8_t find_rider(void) {
    for (; rider != end; ++rider) {
        if (command.units.job[rider] == JOB_RIDE && command.units.target[rider] == carrier) {
            return 1;
        }
    }
    return 0;
}

uint8_t count_riders(uint8_t centipede) {
    static uint8_t count;

    look_for_riders(centipede);
    for (count = 0; find_rider(); ++rider) {
        ++count;
    }
    return count;
}

void unload(uint8_t centipede) {
    static uint8_t x, y;

    look_for_riders(centipede);
    x = command.pieces.x[carrier];
    y = command.pieces.y[carrier];
    command.units.flags[carrier] &= (uint8_t)~UNIT_HAS_RIDERS;
    while (find_rider()) {
        command.units.job[rider] = JOB_GUARD;
        command.units.target[rider] = NO_PIECE;
        command.units.flags[rider] &= (uint8_t)~UNIT_INSIDE;
        command.pieces.x[rider] = x;
        command.units.goal_x[rider] = x;
        command.units.step_x[rider] = x;
        command.pieces.y[rider] = y;
        command.units.goal_y[rider] = y;
        command.units.step_y[rider] = y;
    }
}

static void dive_or_surface(void) {
    actor.flags ^= UNIT_INSIDE;
    report(COMMAND_EVENT_BURROW, 0);
}

// Sent under a lake, it comes up on the shore beside, or else turns for home until it finds one.
static void seek_open_ground(void) {
    static uint8_t keep;

    focus_on_actor();
    if (!focus_beside(TERRAIN_GRASS)) {
        keep = command.sides.keep[SIDE_OF(actor.piece)];
        if (keep == NO_PIECE) {
            return;
        }
        focus_on(keep);
        actor.job = JOB_GUARD;
    }
    goal_from_focus();
    step_to_focus();
}

void centipede_turn(void) {
    actor.target = NO_PIECE;
    if (actor.flags & UNIT_INSIDE) {
        focus_on_actor();
        if (!IS_OPEN(cell_at_focus())) {
            if (actor.x == actor.step_x && actor.y == actor.step_y) {
                seek_open_ground();
            }
            return;
        }
        dive_or_surface();
        if (actor.job == JOB_GUARD) {
            take_post();
        }
    }
    if (actor.job == JOB_GUARD) {
        keep_post();
        return;
    }
    focus_on_goal();
    centre_focus();
    if (has_arrived()) {
        take_post();
        return;
    }
    step_to_focus();
    if (actor.flags & UNIT_BUMPED) {
        dive_or_surface();
    }
}

void board_turn(void) {
    slice_work += WORK_AIM;
    if (command.pieces.kind[actor.target] != UNIT_CENTIPEDE) {
        take_post();
        return;
    }
    focus_on(actor.target);
    if (command.units.flags[actor.target] & UNIT_INSIDE) {
        stand_still();
    } else if (gap_to_focus() > BOARDING_REACH) {
        if (!approach_point()) {
            give_up(JOB_MOVE);
        }
    } else if (count_riders(actor.target) == CENTIPEDE_SEATS) {
        take_post();
    } else {
        actor.job = JOB_RIDE;
        actor.flags |= UNIT_INSIDE;
        command.units.flags[actor.target] |= UNIT_HAS_RIDERS;
        report(COMMAND_EVENT_BURROW, 0);
        stand_still();
    }
}

// It keeps up, so that it neither sees from nor stands in a place that it has left.
void ride_turn(void) {
    focus_on(actor.target);
    command.pieces.x[actor.piece] = focus.x;
    command.pieces.y[actor.piece] = focus.y;
    step_to_focus();
}
