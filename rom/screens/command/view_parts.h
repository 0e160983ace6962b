// What the parts of the view share.
//
// Each view owns a ring of nametable rows, 512 pixels wide. A row of cells takes two of them, and
// is drawn in strips four cells wide and one tile high. A set of strips is a bit for each.
#ifndef SCREENS_COMMAND_VIEW_PARTS_H
#define SCREENS_COMMAND_VIEW_PARTS_H

#include <stdint.h>

#include "portable.h"
#include "rules/command/level.h"
#include "screens/command/view.h"

#define RING_ROWS 28
#define NO_ROW 0xFF
#define ALL_STRIPS 0xFF
#define STRIP_PIXELS 64
#define STRIPS_IN_VIEW 5
#define STRIPS_AT_LEISURE 3 // for changed cells and what is out of view
#define FASTEST_SCROLL 8    // so that a frame uncovers at most one row of tiles
#define ATTRIBUTE_BYTES (RING_ROWS / 4 * 16)

#define MARGIN_LINES 8
#define BAR_LINES 16
#define PICTURE_LINES (240 - 2 * MARGIN_LINES - 2 * BAR_LINES)
#define LAST_BAR_LINE (240 - MARGIN_LINES - BAR_LINES)

typedef struct Rings {
    uint8_t first_row[MAX_VIEWS], end_row[MAX_VIEWS];
    uint8_t strips_shown[MAX_VIEWS];
    uint8_t any_undrawn[MAX_VIEWS]; // at least the strips undrawn in any of the view's rows
    uint8_t row_in_ring[MAP_SIZE];  // by row of cells, counted from first_row
    uint8_t holds[RING_ROWS];       // a row of cells, or NO_ROW
    uint8_t undrawn[RING_ROWS];
    uint8_t attributes[ATTRIBUTE_BYTES]; // as the PPU has them, across both nametables
} Rings;

extern Rings rings;

// The strips in view, by the first of them.
extern const uint8_t view_five_strips_from[];

// The limits of view_x and view_y.
extern uint16_t view_furthest_x[MAX_VIEWS], view_furthest_y[MAX_VIEWS];

// The view that the routines below work on, and how many strips they may still draw.
extern uint8_t ring_view;
IN_ZERO_PAGE("ring_view")
extern uint8_t ring_budget;
IN_ZERO_PAGE("ring_budget")

// The half cell being drawn. An even nametable row has the top halves.
extern uint8_t strip_cell_x;
IN_ZERO_PAGE("strip_cell_x")
extern uint8_t strip_cell_y;
IN_ZERO_PAGE("strip_cell_y")
extern uint8_t strip_nametable_row;
IN_ZERO_PAGE("strip_nametable_row")

// Draws what a tile row of the map lacks in the strips shown, taking its place from the row that
// had it. If the budget is too small it does nothing and returns false.
uint8_t ring_bring_row(uint8_t map_row);

// Draws what the ring lacks in these strips, and returns whether the budget was enough.
uint8_t ring_refresh(uint8_t strips);

// Notes in the ring that the cell at strip_cell_x and strip_cell_y has changed.
void ring_cell_changed(void);

// Moves the view towards where it is wanted, and returns whether it moved.
uint8_t view_scroll(void);

// Builds the list of bands for the views' present places.
void view_arrange_bands(void);

#endif
