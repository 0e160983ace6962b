#include "rom/shelf.h"

#include "rules/siege/shelf_format.h"

#include <stdlib.h>
#include <string.h>

enum {
    WORD_SIZE = 2
};

static void push_word(Bytes *bytes, size_t word) {
    bytes_push(bytes, (uint8_t)word);
    bytes_push(bytes, (uint8_t)(word >> 8));
}

static void encode_room(const Level *level, Bytes *bytes) {
    const uint8_t *cells = level->room.cells;
    bytes_append(bytes, (const uint8_t *)&level->room + SIEGE_CELLS, SHELF_SETTINGS_SIZE);
    bytes_append(bytes, level->name, strlen(level->name) + 1);
    bytes_append(bytes, level->hint, strlen(level->hint) + 1);
    for (size_t cell = 0, run; cell < SIEGE_CELLS; cell += run) {
        run = 1;
        while (run < SHELF_LONGEST_RUN && cell + run < SIEGE_CELLS &&
               cells[cell + run] == cells[cell]) {
            run++;
        }
        bytes_push(bytes, (uint8_t)((run - 1) * SHELF_RUN_STEP + cells[cell]));
    }
}

void shelf_encode(const Level *rooms, size_t count, uint8_t packing, const uint8_t *maps_before,
                  Bytes *shelf) {
    const ShelfHead head = {.count = (uint8_t)count, .packing = packing};
    Bytes records = {0};
    bytes_append(shelf, &head, sizeof head);
    if (packing == PACKED_WITH_MAPS) {
        bytes_append(&records, maps_before, count + 1);
    }
    for (size_t i = 0; i < count; i++) {
        push_word(shelf, sizeof head + count * WORD_SIZE + records.size);
        encode_room(&rooms[i], &records);
    }
    bytes_append(shelf, records.data, records.size);
    free(records.data);
}
