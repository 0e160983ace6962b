// Palette entries in groups of four: an entry's group is its NES palette, and its place in the
// group is the two bits that a tile stores.
#ifndef IMAGE_GROUPS_H
#define IMAGE_GROUPS_H

#include "image/picture.h"
#include "io/memory.h"

enum {
    GROUP_SIZE = 4,
    NES_GROUPS = 4,
    NES_PALETTE_BYTES = NES_GROUPS * GROUP_SIZE,
    BLOCK_SIDE = 16, // the background takes one palette for each block
};

// A pixel whose entry cannot share a palette with a rival in the same square.
typedef struct {
    size_t x, y;
    uint8_t entry, rival;
} Clash;

// Entry 0, or a repeat of it at the head of another group. It belongs to every group.
bool is_backdrop(const Picture *picture, uint8_t entry);
// Whether each square of an indexed picture uses one group; if not, fills in the first clash.
bool squares_keep_to_groups(const Picture *picture, size_t side, Clash *clash);

// Leaves the picture indexed with each tile in one group: as the artist ordered it if that holds,
// and otherwise by colour. Reports a picture that allows neither.
bool index_for_tiles(Picture *picture);

// These take an indexed picture, and report what the console's four palettes cannot show.
bool check_nes_entries(const Picture *picture);
bool list_block_groups(const Picture *picture, Bytes *groups);

void list_nes_colours(const Picture *picture, uint8_t colours[NES_PALETTE_BYTES]);

#endif
