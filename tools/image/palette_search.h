// The exact search for a backdrop and four palettes, on sets of NES colours alone.
#ifndef IMAGE_PALETTE_SEARCH_H
#define IMAGE_PALETTE_SEARCH_H

#include "image/nes_colour.h"

// A bit for each NES colour.
typedef uint64_t ColourSet;

static inline ColourSet only_colour(size_t colour) {
    return (ColourSet)1 << colour;
}

static inline int count_colours(ColourSet colours) {
    return __builtin_popcountll(colours);
}

typedef struct {
    const ColourSet *blocks; // the colours of each
    size_t block_count;
    uint8_t backdrops[NES_COLOUR_COUNT]; // those allowed, the likeliest first; at least one
    size_t backdrop_count;
} PaletteNeeds;

typedef struct {
    uint8_t backdrop;
    ColourSet palettes[NES_GROUPS]; // each includes the backdrop
} Palettes;

// Fails only if no palettes hold every block. Takes the first backdrop that will do, and gives each
// block in turn the lowest palette that leaves room for the rest.
bool find_palettes(const PaletteNeeds *needs, Palettes *found);
// For blame: palettes that leave few blocks out. No palettes hold one of those as well as all the
// blocks that these hold.
Palettes find_best_palettes(const PaletteNeeds *needs);

// Returns NES_GROUPS if no palette has all the colours.
size_t palette_holding(const Palettes *palettes, ColourSet colours);

#endif
