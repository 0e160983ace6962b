#include "rules/command/actor.h"

#define CHANCE_TAPS 0xB8

ZERO_PAGE_BEGIN
Actor actor;
Point focus;
uint8_t slice_work;
ZERO_PAGE_END

SHARED_TABLES_BEGIN
const int8_t direction_x[DIRECTIONS] = {0, 1, 0, -1, 1, -1, 1, -1};
const int8_t direction_y[DIRECTIONS] = {-1, 0, 1, 0, -1, -1, 1, 1};
SHARED_TABLES_END

void act_as(uint8_t piece) {
    actor.piece = piece;
    actor.kind = command.pieces.kind[actor.piece];
    actor.x = command.pieces.x[actor.piece];
    actor.y = command.pieces.y[actor.piece];
}

void focus_on_goal(void) {
    focus.x = actor.goal_x;
    focus.y = actor.goal_y;
}

void focus_on_actor(void) {
    focus.x = actor.x;
    focus.y = actor.y;
}

uint8_t shift_focus(uint8_t direction) {
    static uint8_t way, x, y;

    way = direction;
    x = CELL_OF(focus.x);
    x += (uint8_t)direction_x[way];
    y = CELL_OF(focus.y);
    y += (uint8_t)direction_y[way];
    focus.x = MIDDLE_OF(x);
    focus.y = MIDDLE_OF(y);
    return x < MAP_SIZE && y < MAP_SIZE;
}

void centre_focus(void) {
    focus.x = (focus.x & CELL_CORNER_MASK) | CELL_MIDDLE;
    focus.y = (focus.y & CELL_CORNER_MASK) | CELL_MIDDLE;
}

void goal_from_focus(void) {
    actor.goal_x = focus.x;
    actor.goal_y = focus.y;
}

void step_to_focus(void) {
    actor.step_x = focus.x;
    actor.step_y = focus.y;
}

void stand_still(void) {
    actor.step_x = actor.x;
    actor.step_y = actor.y;
}

void take_post(void) {
    actor.job = JOB_GUARD;
    actor.target = NO_PIECE;
    actor.flags &= (uint8_t)~UNIT_DETOUR;
    actor.goal_x = actor.x;
    actor.goal_y = actor.y;
    stand_still();
}

uint8_t roll(void) {
    if (command.chance & 1) {
        command.chance = (command.chance >> 1) ^ CHANCE_TAPS;
    } else {
        command.chance >>= 1;
    }
    return command.chance;
}

void report(uint8_t event, uint8_t detail) {
    static uint8_t entry, value;

    entry = command.events.written & (COMMAND_EVENT_RING - 1);
    value = event;
    command.events.kind[entry] = value;
    command.events.piece[entry] = actor.piece;
    value = detail;
    command.events.detail[entry] = value;
    ++command.events.written;
}

#ifndef __CC65__ // twins in actor.s

uint8_t piece_side(uint8_t piece) {
    if (piece >= FIRST_WALL_PIECE) {
        return piece >= FIRST_WALL_PIECE + WALL_PIECES_PER_SIDE;
    }
    return piece >= BUILDING_PIECE(FIRST_MINE_SLOT) && !SIDE_OF(piece) ? NO_SIDE : SIDE_OF(piece);
}

const UnitInfo *unit_info(uint8_t kind) {
    return &command_units[kind];
}

const BuildingInfo *building_info(uint8_t kind) {
    return &command_buildings[kind];
}

void focus_on(uint8_t piece) {
    focus.x = command.pieces.x[piece];
    focus.y = command.pieces.y[piece];
}

void face_focus(void) {
    if (focus.x < actor.x) {
        actor.flags |= UNIT_FACES_LEFT;
    } else {
        actor.flags &= (uint8_t)~UNIT_FACES_LEFT;
    }
}

static uint8_t axis_gap(uint8_t from, uint8_t to) {
    return (uint8_t)(from > to ? from - to - 1 : to - from);
}

uint8_t gap_to_focus(void) {
    const uint8_t across = axis_gap(actor.x, focus.x);
    const uint8_t down = axis_gap(actor.y, focus.y);
    return across > down ? across : down;
}

uint8_t gap_to_edge(void) {
    const int gap = gap_to_focus() - (focus.x & IN_CELL_MASK) - 1;
    return (uint8_t)(gap < 0 ? 0 : gap);
}

#endif
