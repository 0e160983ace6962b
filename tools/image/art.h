// A picture on its way to the console: indexed, with what is known of it and what is wrong with it.
#ifndef IMAGE_ART_H
#define IMAGE_ART_H

#include "image/marks.h"
#include "image/nes_colour.h"

#include <endian.h>
#include <string.h>

#define EACH_BYTE UINT64_C(0x0101010101010101)

typedef struct {
    Picture picture;
    bool has_own_palette;  // the order of its entries is the artist's
    bool has_transparency; // in some pixel, and not only in the palette
    MasterPalette master;
    Marks marks;
} Art;

// The leftmost is in the low byte.
static inline uint64_t eight_entries(const uint8_t *entries) {
    uint64_t word;
    memcpy(&word, entries, sizeof word);
    return le64toh(word);
}

// `palette_path` is an emulator's .pal, or NULL for the default. Free the art either way.
bool art_read(const char *path, const char *palette_path, Art *art);
void art_free(Art *art);

// Sets used[entry] for every pixel.
void list_used_entries(const Picture *picture, bool used[MAX_PALETTE_ENTRIES]);

// Finds the area's first pixel of one of the entries, if it has any.
bool find_entries(const Picture *picture, Area area, const bool entries[MAX_PALETTE_ENTRIES],
                  Area *pixel);
uint8_t entry_at(const Picture *picture, Area pixel);

#endif
