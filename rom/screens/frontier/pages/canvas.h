// A part of the page on which any pixel may be set, with the picture off. It lives in VRAM, and
// takes a tile for a place only when none of those that are shared will do.
#ifndef FRONTIER_CANVAS_H
#define FRONTIER_CANVAS_H

#include <stdint.h>

// In tiles.
#define CANVAS_COLUMN 2
#define CANVAS_ROW 4
#define CANVAS_COLUMNS 28
#define CANVAS_ROWS 18

// Quarters of a tile are 1 and 2 above, 4 and 8 below.
#define ALL_QUARTERS 15

#define INK_BUILDING 0x00
#define INK_FLAG 0xFF

// The pixel of the screen that the calls below work on.
extern uint8_t canvas_x, canvas_y;

// Whether it has wanted more tiles than there were.
extern uint8_t canvas_is_spoiled;

// Rules a line above it and one below, and gives it its colours.
void canvas_frame(void);

// Covers all of it. It may have every tile from page_next_tile on.
void canvas_open(void);
uint8_t canvas_tiles_left(void);

// Opens whole quarters of a tile that is not touched in any other way.
void canvas_open_quarters(uint8_t quarters);
// Returns the tile's eight rows, in which to set the bits of opened land.
uint8_t *canvas_land(void);

// Only after all the land, and a flush.
void canvas_plot(uint8_t ink);

// Shows the tile that was last worked on.
void canvas_flush(void);

#endif
