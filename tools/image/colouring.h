// Gives a picture the console's four palettes, and each of its cells one of them.
#ifndef IMAGE_COLOURING_H
#define IMAGE_COLOURING_H

#include "image/tiles.h"

typedef enum {
    FOR_BACKGROUND, // transparency is black, and any colour may be the backdrop
    FOR_SPRITES,    // the backdrop is what shows through
} Purpose;

typedef struct {
    uint8_t palette[NES_PALETTE_BYTES];            // each group starts with the backdrop
    uint8_t *groups;                               // each cell's
    uint8_t bits[NES_GROUPS][MAX_PALETTE_ENTRIES]; // what a tile stores for an entry, by group
} Colouring;

// Keeps the artist's palettes if the console can use them as they are, and otherwise searches.
// Marks and reports the cells that cannot be shown. Free `groups` either way.
bool colour_cells(Art *art, CellGrid grid, Purpose purpose, Colouring *colouring);

// What a shape's tiles store for an area within one cell; 0 beyond the area.
typedef struct {
    uint8_t bits[2 * TILE_SIDE * TILE_SIDE];
} ShapePixels;

ShapePixels colour_shape(const Art *art, const Colouring *colouring, size_t cell, Area area);

#endif
