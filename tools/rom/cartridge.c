#include "rom/cartridge.h"

#include "rules/command/map_shelf_format.h"
#include "rules/siege/shelf_format.h"

#include <string.h>

enum {
    WORD_SIZE = 2
};

typedef struct {
    const char *mark;
    const char *contents;
    const char *if_missing;
} ShelfKind;

static const ShelfKind ROOMS = {SHELF_MARK, "rooms",
                                "this is not a whole Kōhei cartridge of this version"};
static const ShelfKind MAPS = {MAP_SHELF_MARK, "maps", "this cartridge cannot hold Command's maps"};

// Returns where the shelf begins, or NULL if the cartridge has no whole one.
static uint8_t *find_shelf(const Bytes *cartridge, const char *mark, size_t *capacity) {
    const size_t label_size = strlen(mark) + WORD_SIZE;
    if (cartridge->size < label_size) {
        return NULL;
    }
    uint8_t *label = memmem(cartridge->data, cartridge->size - WORD_SIZE, mark, strlen(mark));
    if (!label) {
        return NULL;
    }
    uint8_t *start = label + label_size;
    *capacity = (size_t)(start[-1] << 8 | start[-2]);
    return *capacity <= (size_t)(cartridge->data + cartridge->size - start) ? start : NULL;
}

static bool install(const ShelfKind *kind, const Bytes *shelf, const char *path, Bytes *cartridge) {
    size_t capacity;
    uint8_t *start = find_shelf(cartridge, kind->mark, &capacity);
    if (!start) {
        return report_file(path, "%s; use the kohei.nes that came with this command",
                           kind->if_missing);
    }
    if (shelf->size > capacity) {
        return report_file(path, "the %s take %zu bytes and this cartridge holds %zu; pack fewer",
                           kind->contents, shelf->size, capacity);
    }
    memset(start, CARTRIDGE_ERASED, capacity);
    memcpy(start, shelf->data, shelf->size);
    return true;
}

bool cartridge_install_rooms(const Bytes *shelf, const char *path, Bytes *cartridge) {
    return install(&ROOMS, shelf, path, cartridge);
}

bool cartridge_install_maps(const Bytes *shelf, const char *path, Bytes *cartridge) {
    return install(&MAPS, shelf, path, cartridge);
}
