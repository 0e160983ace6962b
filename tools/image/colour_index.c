#include "image/colour_index.h"

#include <string.h>

#define HASH_FACTOR 0x9E3779B1u

enum {
    MOST_TAKEN = COLOUR_SLOTS / 2,
    // The last entries stand for the NES colours, and the forbidden one's is spare.
    LATE_TRANSPARENT_ENTRY = EXACT_COLOURS + NES_FORBIDDEN,
};

static uint32_t home_slot(uint32_t pixel) {
    return pixel * HASH_FACTOR >> (32 - COLOUR_SLOT_BITS);
}

void colour_index_start(ColourIndex *index, const MasterPalette *master, Picture *picture) {
    *index = (ColourIndex){.master = master, .picture = picture, .transparent_entry = -1};
    // A free slot must not match a pixel whose home it is, and 0 is at home in this one.
    index->pixels[home_slot(0)] = 1;
}

static uint8_t choose_entry(ColourIndex *index, Colour colour) {
    Colour *palette = index->picture->palette;
    if (is_transparent(colour)) {
        if (index->transparent_entry < 0) {
            index->transparent_entry = index->entry_count < EXACT_COLOURS
                                           ? (int)index->entry_count++
                                           : LATE_TRANSPARENT_ENTRY;
            palette[index->transparent_entry] = (Colour){0};
        }
        return (uint8_t)index->transparent_entry;
    }
    if (index->entry_count < EXACT_COLOURS) {
        palette[index->entry_count] = colour;
        return (uint8_t)index->entry_count++;
    }
    const uint8_t number = nearest_nes_colour(index->master, colour);
    palette[EXACT_COLOURS + number] = index->master->shown[number];
    return (uint8_t)(EXACT_COLOURS + number);
}

// Whatever is not remembered must be the same when chosen again, so exact colours always are.
static uint8_t remembered_entry(ColourIndex *index, Colour colour) {
    uint32_t pixel;
    memcpy(&pixel, &colour, sizeof pixel);
    uint32_t slot = home_slot(pixel);
    while (index->taken[slot] && index->pixels[slot] != pixel) {
        slot = (slot + 1) % COLOUR_SLOTS;
    }
    if (index->taken[slot]) {
        return index->entries[slot];
    }
    const bool is_exact = !is_transparent(colour) && index->entry_count < EXACT_COLOURS;
    const uint8_t entry = choose_entry(index, colour);
    if (is_exact || index->taken_count < MOST_TAKEN) {
        index->pixels[slot] = pixel;
        index->entries[slot] = entry;
        index->taken[slot] = true;
        index->taken_count++;
    }
    return entry;
}

__attribute__((noinline)) static uint8_t entry_away_from_home(ColourIndex *index, uint32_t pixel) {
    Colour colour;
    memcpy(&colour, &pixel, sizeof colour);
    if (!is_transparent(colour)) {
        colour.alpha = UINT8_MAX;
    }
    return remembered_entry(index, colour);
}

void colour_index_row(ColourIndex *index, const uint8_t *row, size_t channels, size_t y,
                      size_t first, size_t step) {
    const size_t width = index->picture->width;
    uint8_t *entries = &index->picture->entries[y * width];
    uint32_t missing_alpha;
    memcpy(&missing_alpha, &(Colour){.alpha = channels < sizeof(Colour) ? UINT8_MAX : 0},
           sizeof missing_alpha);
    for (size_t x = first; x < width; x += step) {
        uint32_t pixel;
        memcpy(&pixel, row + x * channels, sizeof pixel);
        pixel |= missing_alpha;
        const uint32_t slot = home_slot(pixel);
        entries[x] = __builtin_expect(index->pixels[slot] == pixel, true)
                         ? index->entries[slot]
                         : entry_away_from_home(index, pixel);
    }
}
