// The grid of a level: its shape and its letters.
#ifndef LEVEL_GRID_H
#define LEVEL_GRID_H

#include "level/source.h"

enum {
    MAX_LEGEND = 64
};

typedef struct {
    const char *noun; // "room" or "map"
    size_t least_width, most_width, least_height, most_height;
    char letters[MAX_LEGEND + 1]; // the first is the empty cell
} GridForm;

typedef struct {
    const GridForm *form;
    const Span *rows;
    size_t width, height;
    // If not, nobody can tell which cell is where, and checks that depend on it keep silent.
    bool well_shaped;
} Grid;

// Adds a letter to the legend, unless it is 0.
void form_add_letter(GridForm *form, char letter);

// Notes every fault of shape and every unknown letter. Returns false if there is no grid at all.
bool read_grid(const Source *source, const GridForm *form, Grid *grid, Problems *problems);

// The letter as the legend writes it, or 0 if it is unknown. x is within that row's own length.
char grid_letter(const Grid *grid, size_t x, size_t y);
Place grid_place(const Grid *grid, size_t x, size_t y);

#endif
