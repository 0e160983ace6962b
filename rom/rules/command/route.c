#include "rules/command/route.h"

#include "rules/command/flood.h"
#include "rules/command/map.h"

#define FIELD_IN_USE_TICKS (3 * TICKS_PER_UNIT_TURN)

static uint8_t field, status;

void outdate_fields(void) {
    slice_work += WORK_DEED;
    command.fields.walls_changed = 0;
    command.sun.stale |= STALE_LIGHT;
    for (field = 0; field < FIELDS; ++field) {
        status = command.fields.status[field] & (uint8_t)~FIELD_FRESH;
        command.fields.status[field] = status;
    }
}

void give_up_last_fields(void) {
    for (field = FIELDS - KNOT_FIELDS; field < FIELDS; ++field) {
        command.fields.status[field] = 0;
        command.fields.goal_x[field] = 0; // the middle of no cell
        if (command.flood.field == field) {
            command.flood.phase = FLOOD_IDLE;
        }
    }
}

// Tries one field a call, in rotation, and never takes one that a unit is following.
static void ask_for_field(void) {
    static uint8_t age;

    field = command.fields.next_to_reuse;
    if (field < command.fields.lent) {
        field = command.fields.lent;
    }
    command.fields.next_to_reuse = (field + 1) & (FIELDS - 1);
    if (field >= FIELDS - KNOT_FIELDS && command.magic.knot.phase != KNOT_NONE) {
        return;
    }
    status = command.fields.last_used[field];
    age = command.tick;
    age -= status;
    if (age > FIELD_IN_USE_TICKS || !command.fields.status[field]) {
        command.fields.last_used[field] = command.tick;
        start_field(field, actor.piece);
    }
}

// Whether the last survey was for this goal and covered the actor. If so the focus is its answer.
static uint8_t survey_applies(void) {
    static Point goal;

    if (CELL_OF(focus.x) != command.flood.wanted_x || CELL_OF(focus.y) != command.flood.wanted_y ||
        SIDE_OF(actor.piece) != command.flood.side) {
        return 0;
    }
    goal.x = focus.x;
    goal.y = focus.y;
    focus_on_actor();
    if (cell_at_focus() & CELL_FLOODED) {
        focus.x = MIDDLE_OF(command.flood.nearest_x);
        focus.y = MIDDLE_OF(command.flood.nearest_y);
        return 1;
    }
    focus.x = goal.x;
    focus.y = goal.y;
    return 0;
}

uint8_t travel(void) {
    slice_work += WORK_ROUTE;
    if (command.flood.phase == FLOOD_SURVEYED && survey_applies()) {
        stand_still();
        return 0;
    }
    step_to_focus();
    field = field_for_focus();
    if (field == NO_FIELD) {
        if (command.flood.phase == FLOOD_IDLE) {
            ask_for_field();
        }
        return 1;
    }
    command.fields.last_used[field] = command.tick;
    status = command.fields.status[field];
    if (status & FIELD_READY) {
        slice_work += WORK_DESCEND;
        if (!descend(field)) {
            // Cells the flood never reached read as dead ends.
            stand_still();
            if (status & FIELD_PARTIAL) {
                status &= (uint8_t)~FIELD_FRESH;
            } else if ((status & FIELD_FRESH) && command.flood.phase == FLOOD_IDLE) {
                start_survey();
            }
        }
    }
    if (!(status & FIELD_FRESH) && command.flood.phase == FLOOD_IDLE) {
        start_field(field, NO_PIECE);
    }
    return 1;
}

// The two cells between may both be shut. A building or bamboo can be reached across the corner.
static uint8_t focus_is_round_corner(void) {
    return (uint8_t)(actor.x ^ focus.x) >= PACES_PER_CELL &&
           (uint8_t)(actor.y ^ focus.y) >= PACES_PER_CELL && IS_OPEN(cell_at_focus());
}

uint8_t approach(void) {
    if (actor.flags & UNIT_BUMPED) {
        actor.flags |= UNIT_DETOUR;
    }
    if ((actor.flags & UNIT_DETOUR) &&
        (gap_to_edge() >= PACES_PER_CELL || focus_is_round_corner())) {
        return travel();
    }
    step_to_focus();
    return 1;
}

uint8_t approach_point(void) {
    if (!(actor.flags & (UNIT_BUMPED | UNIT_DETOUR))) {
        step_to_focus();
        return 1;
    }
    centre_focus();
    return approach();
}

#ifndef __CC65__ // twins in route.s

uint8_t field_for_focus(void) {
    for (uint8_t number = FIELDS; number--;) {
        if (command.fields.goal_x[number] == focus.x && command.fields.goal_y[number] == focus.y) {
            return number;
        }
    }
    return NO_FIELD;
}

// The high bit of a cell's distance, or -1 where nobody can walk.
static int high_bit(uint8_t number, int x, int y) {
    if (x < 0 || x >= MAP_SIZE || y < 0 || y >= MAP_SIZE ||
        !IS_OPEN(command.level.cells[y * MAP_SIZE + x])) {
        return -1;
    }
    return (command.fields.room.bits[number * FIELD_BYTES + FIELD_BYTE(x, y)] & FIELD_MASK(y)) != 0;
}

// The far side of the next cell, so that the unit is still walking at its next turn.
static uint8_t step_along(int cell, int way) {
    const int lane = FIRST_LANE + actor.piece % LANES;
    return (uint8_t)((cell + way) * PACES_PER_CELL + (way > 0 ? IN_CELL_MASK : way < 0 ? 0 : lane));
}

uint8_t descend(uint8_t number) {
    const int x = CELL_OF(actor.x), y = CELL_OF(actor.y);
    const int here = high_bit(number, x, y);
    const int lower = (x ^ y) & 1 ? here : !here;
    const int across = high_bit(number, x + 1, y) == lower   ? 1
                       : high_bit(number, x - 1, y) == lower ? -1
                                                             : 0;
    int down = high_bit(number, x, y + 1) == lower   ? 1
               : high_bit(number, x, y - 1) == lower ? -1
                                                     : 0;

    if (!across && !down) {
        return 0;
    }
    if (across && down && high_bit(number, x + across, y + down) != !here) {
        down = 0;
    }
    actor.step_x = step_along(x, across);
    actor.step_y = step_along(y, down);
    return 1;
}

#endif
