// Palette entries in groups of four: an entry's group is its NES palette, and its place in the
// group is the two bits that a tile stores. The first of a group is its head.
#ifndef IMAGE_GROUPS_H
#define IMAGE_GROUPS_H

#include "image/art.h"

enum {
    BLOCK_SIDE = 16 // the background takes one palette for each block
};

// A pixel whose entry cannot share a palette with a rival in the same area.
typedef struct {
    size_t x, y;
    uint8_t entry, rival;
} Clash;

// Belongs to every group: what is transparent, or in art with no transparency, entry 0 and its
// repeats at the heads of other groups.
bool is_backdrop(const Art *art, uint8_t entry);
// Finds the one group that an area uses, or else a clash.
bool find_group(const Art *art, Area area, uint8_t *group, Clash *clash);

bool tiles_keep_to_groups(const Art *art);
// Marks the squares that mix groups and reports the first. Returns false if there is one.
// `groups` may be NULL, or gets each square's.
bool check_groups(Art *art, size_t side, Bytes *groups);
// Marks and reports what lies beyond the console's four palettes.
bool check_nes_entries(Art *art);

void list_nes_colours(const Art *art, uint8_t colours[NES_PALETTE_BYTES]);

#endif
