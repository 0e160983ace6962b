#include "image/screen.h"

#include "image/groups.h"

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

bool encode_screen(Art *art, Screen *screen) {
    const Picture *picture = &art->picture;
    if (picture->width != SCREEN_WIDTH || picture->height != SCREEN_HEIGHT) {
        return report_file(picture->path, "%zux%zu is not the size of a screen; make it %dx%d",
                           picture->width, picture->height, SCREEN_WIDTH, SCREEN_HEIGHT);
    }
    // A background has no transparency: such an entry is a colour like any other.
    art->has_transparency = false;
    const CellGrid blocks = {SCREEN_WIDTH, SCREEN_HEIGHT, BLOCK_SIDE, BLOCK_SIDE};
    if (!colour_cells(art, blocks, FOR_BACKGROUND, &screen->colouring)) {
        return false;
    }
    const size_t count = picture_square_count(picture, TILE_SIDE);
    tile_set_start(&screen->tiles, (TileOptions){.dedup = true}, count);
    for (size_t i = 0; i < count; i++) {
        const Area area = picture_square(picture, TILE_SIDE, i);
        const size_t block = area.y / BLOCK_SIDE * BLOCKS_ACROSS + area.x / BLOCK_SIDE;
        const ShapePixels shape = colour_shape(art, &screen->colouring, block, area);
        const size_t tile = tile_set_add(&screen->tiles, shape.bits, TILE_SIDE).tile;
        bytes_push(&screen->nametable, (uint8_t)tile);
        if (tile >= PATTERN_TABLE_TILES) {
            marks_add(&art->marks, picture, area, NULL);
        }
    }
    append_attributes(screen->colouring.groups, &screen->nametable);
    return check_tile_count(art, &screen->tiles, PATTERN_TABLE_TILES);
}

void screen_free(Screen *screen) {
    tile_set_free(&screen->tiles);
    free(screen->nametable.data);
    free(screen->colouring.groups);
}
