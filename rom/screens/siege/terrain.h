// Keeps the background true to the room's cells, a few cells a frame.
#ifndef SCREENS_SIEGE_TERRAIN_H
#define SCREENS_SIEGE_TERRAIN_H

#include <stdint.h>

// Notes where the ground and the roofs of a fresh room are.
void terrain_survey(void);

// Each marks cells for painting. A changed cell takes its eight neighbours with it.
void terrain_touch(uint8_t changed_cell);
void terrain_touch_all(void);

// Paints up to so many marked cells. Returns how many more it could have painted.
uint8_t terrain_paint(uint8_t most);

#endif
