// Shows the tray as a band over the top of a view at rest. Its tiles lie in the two rows of cells
// that the view's ring has to spare, so it comes, changes and goes in one frame.
#ifndef SCREENS_WORKSHOP_MAP_TRAY_BAND_H
#define SCREENS_WORKSHOP_MAP_TRAY_BAND_H

#include <stdint.h>

#include "screens/workshop/map/match_parts.h"

#define TRAY_ROWS 2 // of cells
#define TRAY_TILE_COLUMNS (2 * VIEW_COLUMNS)

// Both in reading order.
extern uint8_t tray_band_tiles[2 * TRAY_ROWS * TRAY_TILE_COLUMNS];
extern uint8_t tray_band_palettes[TRAY_ROWS * VIEW_COLUMNS];

// Clear this when the scene is opened.
extern uint8_t tray_band_is_shown;

// Sends the tiles and palettes, which fills a VRAM queue.
void tray_band_send(void);

// Shows what was sent, and keeps the map's sprites off it.
void tray_band_show(uint8_t black_tile);

// Leaves a row of tiles that the view must draw in the same frame.
void tray_band_hide(void);

#endif
