// The body of a Workshop room's record, which holds any room, finished or not. See docs/saves.md.
#ifndef RULES_WORKSHOP_ROOM_RECORD_H
#define RULES_WORKSHOP_ROOM_RECORD_H

#include "rules/siege/room.h"

#define ROOM_RECORD_VERSION 1

typedef struct {
    uint8_t cells[SIEGE_CELLS / 2]; // two kinds to a byte, the left one low
    uint8_t start, goal, sky, theme, par;
    uint8_t carry[SIEGE_MATERIALS];
    uint8_t defender_count;
    uint8_t defender_cell[SIEGE_DEFENDER_LIMIT];
    uint8_t defender_type[SIEGE_DEFENDER_LIMIT]; // twice his kind, plus his facing
} RoomRecord;

#define ROOM_RECORD_BYTES sizeof(RoomRecord)

void room_record_pack(const SiegeRoom *room, RoomRecord *record);

// Any bytes are safe. It returns 0 unless they are a room that the editor could have made.
uint8_t room_record_unpack(const RoomRecord *record, SiegeRoom *room);

#endif
