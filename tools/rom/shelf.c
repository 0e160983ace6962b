#include "rom/shelf.h"

#include "rules/siege/shelf_format.h"

#include <stdlib.h>
#include <string.h>

enum {
    WORD_SIZE = 2,
    LABEL_SIZE = sizeof SHELF_MARK - 1 + WORD_SIZE,
    ERASED = 0xFF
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

void shelf_encode(const Level *rooms, size_t count, bool is_packed, Bytes *shelf) {
    const ShelfHead head = {.count = (uint8_t)count, .is_packed = is_packed};
    Bytes records = {0};
    bytes_append(shelf, &head, sizeof head);
    for (size_t i = 0; i < count; i++) {
        push_word(shelf, sizeof head + count * WORD_SIZE + records.size);
        encode_room(&rooms[i], &records);
    }
    bytes_append(shelf, records.data, records.size);
    free(records.data);
}

// Returns where the shelf begins, or NULL if the cartridge has no whole one.
static uint8_t *find_shelf(const Bytes *cartridge, size_t *capacity) {
    if (cartridge->size < LABEL_SIZE) {
        return NULL;
    }
    uint8_t *label =
        memmem(cartridge->data, cartridge->size - WORD_SIZE, SHELF_MARK, strlen(SHELF_MARK));
    if (!label) {
        return NULL;
    }
    uint8_t *start = label + LABEL_SIZE;
    *capacity = (size_t)(start[-1] << 8 | start[-2]);
    return *capacity <= (size_t)(cartridge->data + cartridge->size - start) ? start : NULL;
}

bool shelf_install(const Bytes *shelf, const char *path, Bytes *cartridge) {
    size_t capacity;
    uint8_t *start = find_shelf(cartridge, &capacity);
    if (!start) {
        return report_file(path, "this is not a whole Kōhei cartridge of this version; use the "
                                 "kohei.nes that came with this command");
    }
    if (shelf->size > capacity) {
        return report_file(path,
                           "the rooms take %zu bytes and this cartridge holds %zu; pack fewer",
                           shelf->size, capacity);
    }
    memset(start, ERASED, capacity);
    memcpy(start, shelf->data, shelf->size);
    return true;
}
