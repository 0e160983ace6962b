// Keeps the background true to the room's cells, a few cells a frame.
#ifndef SCREENS_SIEGE_TERRAIN_H
#define SCREENS_SIEGE_TERRAIN_H

#include <stdint.h>

// As many cells as one VRAM queue holds with room to spare, and as one dig alters.
#define TERRAIN_CELLS_A_FRAME 9

// Notes where the ground and the roofs of a fresh room are.
void terrain_survey(void);

// Each marks cells for painting. A changed cell takes its eight neighbours with it.
void terrain_touch(uint8_t changed_cell);
void terrain_touch_column(uint8_t touched);
void terrain_touch_all(void);

// Paints up to so many marked cells. Returns whether there were any.
uint8_t terrain_paint(uint8_t most);

#endif
