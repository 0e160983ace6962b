// A room while it is being laid out. The Workshop's editor and `kohei check` both judge by this.
#ifndef RULES_WORKSHOP_ROOM_DRAFT_H
#define RULES_WORKSHOP_ROOM_DRAFT_H

#include "rules/siege/room.h"

// What can be put in a cell: one of the kinds that have a letter, the start or a defender.
// clang-format off
#define CELL_ROW(kind, letter, name, material, flags) +!!(letter)
enum {
    DRAFT_CELL_KINDS = 0 SIEGE_CELL_TABLE,
    DRAFT_START = DRAFT_CELL_KINDS,
    DRAFT_DEFENDER, // plus his kind
    DRAFT_PIECES = DRAFT_DEFENDER + SIEGE_DEFENDER_KINDS
};
#undef CELL_ROW
// clang-format on

typedef enum {
    DRAFT_CHANGED,
    DRAFT_UNCHANGED,
    DRAFT_ON_START, // which can be moved, but neither covered nor erased
    DRAFT_TOO_MANY  // defenders
} DraftResult;

// The cell that the exit has just been moved from, or SIEGE_OUTSIDE.
extern uint8_t room_draft_vacated;

// A small room that can be won.
void room_draft_begin(SiegeRoom *room);

uint8_t room_draft_piece_at(const SiegeRoom *room, uint8_t cell);

// Replaces what is in a cell, and returns a DraftResult. The start and the exit move there.
// Defenders stay in reading order, as in level text, since their order decides their turns.
uint8_t room_draft_put(SiegeRoom *room, uint8_t cell, uint8_t piece);

// Turns the defender who stands in this cell.
void room_draft_turn(SiegeRoom *room, uint8_t cell);
// Which way a defender faces until he is turned.
uint8_t room_draft_facing(const SiegeRoom *room, uint8_t cell);

// Whether the room cannot be played for want of this kind of cell.
uint8_t room_draft_lacks(const SiegeRoom *room, uint8_t kind);
// The first such kind, or CELL_AIR if it can be played.
uint8_t room_draft_flaw(const SiegeRoom *room);

#endif
