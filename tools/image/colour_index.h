// Gives a picture in direct colour a palette as its rows arrive, so that it takes a byte a pixel.
//
// Entries go in order of first use, and all transparent colours share one. Colours after the first
// EXACT_COLOURS become their nearest NES colour, which is all that a screen or sprite needs.
#ifndef IMAGE_COLOUR_INDEX_H
#define IMAGE_COLOUR_INDEX_H

#include "image/nes_colour.h"

enum {
    EXACT_COLOURS = MAX_PALETTE_ENTRIES - NES_COLOUR_COUNT,
    COLOUR_SLOT_BITS = 12,
    COLOUR_SLOTS = 1 << COLOUR_SLOT_BITS,
};

typedef struct {
    const MasterPalette *master;
    Picture *picture;
    size_t entry_count;
    int transparent_entry; // negative until there is one
    // A hash table of the pixels met, as they lie in memory.
    uint32_t pixels[COLOUR_SLOTS];
    uint8_t entries[COLOUR_SLOTS];
    bool taken[COLOUR_SLOTS];
    size_t taken_count;
} ColourIndex;

void colour_index_start(ColourIndex *index, const MasterPalette *master, Picture *picture);
// Fills in every `step`th entry of row `y`, from column `first`. The row has 3 or 4 channels, but
// room for 4.
void colour_index_row(ColourIndex *index, const uint8_t *row, size_t channels, size_t y,
                      size_t first, size_t step);

#endif
