#include "image/screen.h"

#include "image/palette_search.h"

#include <stdlib.h>

enum {
    SCREEN_WIDTH = 256,
    SCREEN_HEIGHT = 240,
    BLOCKS_ACROSS = SCREEN_WIDTH / BLOCK_SIDE,
    BLOCK_COUNT = BLOCKS_ACROSS * (SCREEN_HEIGHT / BLOCK_SIDE),
    ATTRIBUTES_ACROSS = BLOCKS_ACROSS / 2,
    ATTRIBUTE_BYTES = 64,
    BITS_PER_GROUP = 2,
};

// True if the console would show the picture's own entries as they are.
static bool is_arranged(const Picture *picture) {
    if (!picture->entries) {
        return false;
    }
    for (size_t at = 0; at < SCREEN_WIDTH * SCREEN_HEIGHT; at++) {
        const uint8_t entry = picture->entries[at];
        if (entry >= NES_PALETTE_BYTES ||
            (entry % GROUP_SIZE == 0 && !is_backdrop(picture, entry))) {
            return false;
        }
    }
    Clash clash;
    return squares_keep_to_groups(picture, BLOCK_SIDE, &clash);
}

// A byte covers 2x2 blocks, in reading order from its low bits.
static void append_attributes(const uint8_t groups[BLOCK_COUNT], Bytes *nametable) {
    uint8_t attributes[ATTRIBUTE_BYTES] = {0};
    for (size_t block = 0; block < BLOCK_COUNT; block++) {
        const size_t x = block % BLOCKS_ACROSS;
        const size_t y = block / BLOCKS_ACROSS;
        const size_t corner = y % 2 * 2 + x % 2;
        attributes[y / 2 * ATTRIBUTES_ACROSS + x / 2] |=
            (uint8_t)(groups[block] << corner * BITS_PER_GROUP);
    }
    bytes_append(nametable, attributes, sizeof attributes);
}

bool encode_screen(Picture *picture, Screen *screen) {
    if (picture->width != SCREEN_WIDTH || picture->height != SCREEN_HEIGHT) {
        return report_file(picture->path, "%zux%zu is not the size of a screen; make it %dx%d",
                           picture->width, picture->height, SCREEN_WIDTH, SCREEN_HEIGHT);
    }
    Bytes groups = {0};
    const bool ok =
        (is_arranged(picture) || index_for_blocks(picture)) &&
        list_block_groups(picture, &groups) &&
        cut_tiles(picture, (TileOptions){.dedup = true, .numbered = true}, &screen->tiles);
    if (ok) {
        bytes_append(&screen->nametable, screen->tiles.map.data, screen->tiles.map.size);
        append_attributes(groups.data, &screen->nametable);
        list_nes_colours(picture, screen->palette);
        for (size_t group = 1; group < NES_GROUPS; group++) {
            screen->palette[group * GROUP_SIZE] = screen->palette[0];
        }
    }
    free(groups.data);
    return ok;
}

void screen_free(Screen *screen) {
    tile_set_free(&screen->tiles);
    free(screen->nametable.data);
}
