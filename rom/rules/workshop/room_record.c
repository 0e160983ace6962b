#include "rules/workshop/room_record.h"

#include <stddef.h>
#include <string.h>

#include "rules/workshop/room_draft.h"

// From `start` to `defender_count`, which both structs lay out alike.
#define SETTINGS_BYTES (offsetof(RoomRecord, defender_cell) - offsetof(RoomRecord, start))
#define SETTINGS_OF(whole, type) ((uint8_t *)(whole) + offsetof(type, start))

static uint8_t n, pair;

void room_record_pack(const SiegeRoom *room, RoomRecord *record) {
    register const uint8_t *from = room->cells;
    register uint8_t *to = record->cells;

    for (n = 0; n != sizeof record->cells; ++n, ++to, from += 2) {
        pair = (uint8_t)(from[1] << 4);
        pair += from[0];
        *to = pair;
    }
    memcpy(SETTINGS_OF(record, RoomRecord), SETTINGS_OF(room, SiegeRoom), SETTINGS_BYTES);
    memset(record->defender_cell, 0, SIEGE_DEFENDER_LIMIT);
    memset(record->defender_type, 0, SIEGE_DEFENDER_LIMIT);
    for (n = 0; n != room->defender_count; ++n) {
        record->defender_cell[n] = room->defender_cell[n];
        record->defender_type[n] = (uint8_t)(room->defender_kind[n] * 2 + room->defender_facing[n]);
    }
}

static uint8_t is_air(const SiegeRoom *room, uint8_t cell) {
    return cell < SIEGE_CELLS && room->cells[cell] == CELL_AIR;
}

static uint8_t unpack_cells(const RoomRecord *record, SiegeRoom *room) {
    uint8_t exits = 0;

    for (n = 0; n != SIEGE_CELLS; ++n) {
        pair = record->cells[n >> 1];
        pair = n & 1 ? pair >> 4 : pair & 0x0F;
        if (pair >= DRAFT_CELL_KINDS || (pair == CELL_EXIT && ++exits > 1)) {
            return 0;
        }
        room->cells[n] = pair;
    }
    return 1;
}

static uint8_t settings_make_sense(const SiegeRoom *room) {
    for (n = 0; n != SIEGE_MATERIALS; ++n) {
        if (room->carry[n] > SIEGE_CARRY_LIMIT) {
            return 0;
        }
    }
    return is_air(room, room->start) && room->goal < SIEGE_GOALS && room->sky < SIEGE_SKIES &&
           room->theme < SIEGE_THEMES && room->defender_count <= SIEGE_DEFENDER_LIMIT;
}

static uint8_t unpack_defenders(const RoomRecord *record, SiegeRoom *room) {
    uint8_t first_free = 0;

    for (n = 0; n != room->defender_count; ++n) {
        const uint8_t cell = record->defender_cell[n];
        pair = record->defender_type[n];
        if (cell < first_free || cell == room->start || !is_air(room, cell) ||
            pair >= 2 * SIEGE_DEFENDER_KINDS) {
            return 0;
        }
        first_free = (uint8_t)(cell + 1);
        room->defender_cell[n] = cell;
        room->defender_kind[n] = pair >> 1;
        room->defender_facing[n] = pair & 1;
    }
    return 1;
}

uint8_t room_record_unpack(const RoomRecord *record, SiegeRoom *room) {
    memset(room, 0, sizeof *room);
    memcpy(SETTINGS_OF(room, SiegeRoom), SETTINGS_OF(record, RoomRecord), SETTINGS_BYTES);
    return unpack_cells(record, room) && settings_make_sense(room) &&
           unpack_defenders(record, room);
}
