// The nametable rows behind the views. Each view has a ring of slots, a slot holds one row of cells
// 512 pixels wide, and that is drawn in strips: four cells wide and one tile high.
#ifndef SCREENS_COMMAND_VIEW_RING_H
#define SCREENS_COMMAND_VIEW_RING_H

#include <stdint.h>

#define RING_SLOTS 14
#define STRIP_PIXELS 64
#define ALL_STRIPS 0xFF

// Strips that may still be drawn this frame.
extern uint8_t ring_budget;

// Shares the slots between the views and empties them.
void ring_open(void);

// Chooses the view that the calls below work on.
void ring_select(uint8_t view);

// The nametable row that holds a tile row of the map.
uint8_t ring_row_of(uint8_t map_row);

// These take tile rows of the map, and a bit for each strip across it.

// Draws what a row lacks in those strips, taking its slot from the row that had it, or, if the
// budget is too small, does nothing and returns false.
uint8_t ring_bring_row(uint8_t map_row, uint8_t strips);

// Draws what the view's slots lack in those strips, and returns whether the budget was enough.
uint8_t ring_refresh(uint8_t strips);

// Notes in every view that a cell, and the edges of its neighbours, must be drawn again.
void ring_cell_changed(uint8_t x, uint8_t y);
void ring_all_changed(void);

#endif
