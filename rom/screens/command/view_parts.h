// What the parts of the view share.
//
// Each view owns a ring of nametable rows, 512 pixels wide. A row of cells takes two of them, and
// is drawn in strips four cells wide and one tile high. A set of strips is a bit for each.
#ifndef SCREENS_COMMAND_VIEW_PARTS_H
#define SCREENS_COMMAND_VIEW_PARTS_H

#include <stdint.h>

#include "portable.h"
#include "rules/command/state.h"
#include "screens/command/view.h"

#define CELL_PIXELS (PACES_PER_CELL * PIXELS_PER_PACE)
#define RING_ROWS 28
#define NO_ROW 0xFF
#define ALL_STRIPS 0xFF
#define STRIP_PIXELS 64
#define STRIPS_IN_VIEW 5
#define TINTS_A_FRAME 8
#define HEM_QUEUE_BYTES 12
#define ATTRIBUTE_QUEUE_BYTES 6
#define STRIP_QUEUE_BYTES (HEM_QUEUE_BYTES + ATTRIBUTE_QUEUE_BYTES)
#define VEILED_AT_ONCE 3 // strips: a run's own, and those that have its ends' edges
#define FASTEST_SCROLL 8 // so that a frame uncovers at most one row of tiles
#define ATTRIBUTE_BYTES (RING_ROWS / 4 * 16)

#define MARGIN_LINES 8
#define BAR_LINES 16
#define PICTURE_LINES (240 - 2 * MARGIN_LINES - 2 * BAR_LINES)
#define LAST_BAR_LINE (240 - MARGIN_LINES - BAR_LINES)

typedef struct Rings {
    uint8_t first_row[MAX_VIEWS], end_row[MAX_VIEWS];
    uint8_t strips_shown[MAX_VIEWS];
    uint8_t
        any_undrawn[MAX_VIEWS]; // at least the strips undrawn or untinted in any of the view's rows
    uint8_t holds[RING_ROWS];   // a row of cells, or NO_ROW
    uint8_t undrawn[RING_ROWS];
    // In even rows, the strips whose palettes are stale. In odd rows, those that are *veiled*: they
    // are undrawn, and still show black where land has been discovered.
    uint8_t untinted[RING_ROWS];
    uint8_t attributes[ATTRIBUTE_BYTES]; // as the PPU has them, across both nametables
    uint8_t hem_cells;                   // 0 but within hem_half
    uint8_t fog_grace; // frames left in which the rules may be behind because fog has lifted
} Rings;

extern Rings rings;

// The strips in view, by the first of them.
extern const uint8_t view_five_strips_from[];

// How far Frontier's shifts have turned the ring: the strip and the row at which the map begins.
extern uint8_t ring_strip_turn, ring_row_turn;
IN_ZERO_PAGE("ring_strip_turn")
IN_ZERO_PAGE("ring_row_turn")

// The limits of view_x and view_y.
extern uint8_t view_nearest;
IN_ZERO_PAGE("view_nearest")
extern uint16_t view_furthest_x[MAX_VIEWS], view_furthest_y[MAX_VIEWS];

// The view that the routines below work on, and how many strips they may still draw.
extern uint8_t ring_view;
IN_ZERO_PAGE("ring_view")
extern uint8_t ring_budget;
IN_ZERO_PAGE("ring_budget")
extern uint8_t ring_tint_budget;

// Draws what a tile row of the map lacks in the strips shown, taking its place from the row that
// had it. If the budget is too small, or it would run ahead of the fog, it does nothing and returns
// false.
uint8_t ring_bring_row(uint8_t map_row);

// Draws what the ring lacks in these strips from the view's top down, both halves of a cell or
// neither, and returns whether budget and time were enough.
uint8_t ring_refresh(uint8_t strips);

// Once that has failed in the strips shown: gives an edge of cloud to the black at which it
// stopped.
void ring_hem_fog(void);

// Notes in the rings some of what the rules have changed since changes_read.
extern uint8_t changes_read;
void rings_read_changes(void);

// Notes that the rows of tiles from ring_first_row to ring_last_row are stale in these strips.
extern uint8_t ring_first_row, ring_last_row;
void ring_mark_rows(uint8_t strips);
// The same for every row of every view, palettes included.
void ring_mark_all(uint8_t strips);

// Renumbers the one view's strips and rows after a Shift. What it brings in is undrawn.
void ring_shift(uint8_t direction);

// Whether view_follow has moved any.
extern uint8_t view_moved;

// Builds the list of bands for the views' present places.
void view_arrange_bands(void);

#endif
