// The NES colours in each cell of a picture, and what to say of cells that no palette holds.
#ifndef IMAGE_CELL_COLOURS_H
#define IMAGE_CELL_COLOURS_H

#include "image/art.h"
#include "image/palette_search.h"

enum {
    // Stands for a sprite's transparency, as no colour is ever given this number.
    SEE_THROUGH = NES_FORBIDDEN
};

typedef struct {
    CellGrid grid;
    uint8_t numbers[MAX_PALETTE_ENTRIES]; // each entry's NES colour
    ColourSet *cells;
    // The backdrop is SEE_THROUGH if any entry is, or else any colour, the commonest first.
    PaletteNeeds needs;
} CellColours;

// Fills in what follows `numbers`. Free `cells` when done.
void survey_cells(const Picture *picture, CellColours *colours);
// For when there are no palettes. Marks the cells of too many colours and the few that do not fit
// with the rest, and reports one. Returns false.
bool blame_cells(Art *art, CellColours *colours);

#endif
