#include "rules/workshop/room_draft.h"

#include <string.h>

#define NEW_GROUND SIEGE_CELL(0, SIEGE_ROWS - 3)
#define NEW_BEDROCK SIEGE_CELL(0, SIEGE_ROWS - 1)
#define NEW_START SIEGE_CELL(2, SIEGE_ROWS - 4)
#define NEW_EXIT SIEGE_CELL(13, SIEGE_ROWS - 4)

// By goal.
static const uint8_t prey[SIEGE_GOALS] = {CELL_EXIT, CELL_PRIZE, CELL_TARGET};

uint8_t room_draft_vacated;
static uint8_t number; // of a defender

void room_draft_begin(SiegeRoom *room) {
    memset(room, 0, sizeof *room);
    memset(room->cells + NEW_GROUND, CELL_EARTH, NEW_BEDROCK - NEW_GROUND);
    memset(room->cells + NEW_BEDROCK, CELL_BEDROCK, SIEGE_COLUMNS);
    room->cells[NEW_EXIT] = CELL_EXIT;
    room->start = NEW_START;
}

// Leaves `number` at the cell's place among the defenders, and returns whether one stands there.
static uint8_t find_defender(const SiegeRoom *room, uint8_t cell) {
    for (number = 0; number != room->defender_count; ++number) {
        if (room->defender_cell[number] >= cell) {
            return room->defender_cell[number] == cell;
        }
    }
    return 0;
}

uint8_t room_draft_piece_at(const SiegeRoom *room, uint8_t cell) {
    if (cell == room->start) {
        return DRAFT_START;
    }
    if (find_defender(room, cell)) {
        return (uint8_t)(DRAFT_DEFENDER + room->defender_kind[number]);
    }
    return room->cells[cell];
}

// Moves those from one number on to another, over or away from their neighbour.
static void shift_defenders(SiegeRoom *room, uint8_t from, uint8_t to) {
    const uint8_t count = (uint8_t)(room->defender_count - from);
    memmove(room->defender_kind + to, room->defender_kind + from, count);
    memmove(room->defender_cell + to, room->defender_cell + from, count);
    memmove(room->defender_facing + to, room->defender_facing + from, count);
    room->defender_count = (uint8_t)(to + count);
}

uint8_t room_draft_facing(const SiegeRoom *room, uint8_t cell) {
    return SIEGE_COLUMN(room->start) < SIEGE_COLUMN(cell) ? FACING_LEFT : FACING_RIGHT;
}

void room_draft_turn(SiegeRoom *room, uint8_t cell) {
    find_defender(room, cell);
    room->defender_facing[number] ^= FACING_LEFT;
}

static void remove_exit(SiegeRoom *room) {
    uint8_t *gate = memchr(room->cells, CELL_EXIT, SIEGE_CELLS);
    if (gate) {
        *gate = CELL_AIR;
        room_draft_vacated = (uint8_t)(gate - room->cells);
    }
}

uint8_t room_draft_put(SiegeRoom *room, uint8_t cell, uint8_t piece) {
    const uint8_t old = room_draft_piece_at(room, cell);

    room_draft_vacated = SIEGE_OUTSIDE;
    if (old == piece) {
        return DRAFT_UNCHANGED;
    }
    if (old == DRAFT_START) {
        return DRAFT_ON_START;
    }
    if (old >= DRAFT_DEFENDER) {
        shift_defenders(room, (uint8_t)(number + 1), number);
    }
    if (piece >= DRAFT_DEFENDER) {
        if (room->defender_count == SIEGE_DEFENDER_LIMIT) {
            return DRAFT_TOO_MANY;
        }
        shift_defenders(room, number, (uint8_t)(number + 1));
        room->defender_kind[number] = (uint8_t)(piece - DRAFT_DEFENDER);
        room->defender_cell[number] = cell;
        room->defender_facing[number] = room_draft_facing(room, cell);
    } else if (piece == DRAFT_START) {
        room->start = cell;
    } else if (piece == CELL_EXIT) {
        remove_exit(room);
    }
    room->cells[cell] = piece < DRAFT_CELL_KINDS ? piece : (uint8_t)CELL_AIR;
    return DRAFT_CHANGED;
}

uint8_t room_draft_lacks(const SiegeRoom *room, uint8_t kind) {
    return (kind == CELL_EXIT || kind == prey[room->goal]) &&
           !memchr(room->cells, kind, SIEGE_CELLS);
}

uint8_t room_draft_flaw(const SiegeRoom *room) {
    if (room_draft_lacks(room, CELL_EXIT)) {
        return CELL_EXIT;
    }
    return room_draft_lacks(room, prey[room->goal]) ? prey[room->goal] : (uint8_t)CELL_AIR;
}
