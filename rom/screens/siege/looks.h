// Suits a cell's look to its place in the sketch.
#ifndef SCREENS_SIEGE_LOOKS_H
#define SCREENS_SIEGE_LOOKS_H

#include <stdint.h>

// Finds the tiles and palette of painter_cell, and notes that palette in the sketch.
void looks_find(void);

// By night, whether a cell shows anything but the backdrop.
uint8_t looks_is_near(uint8_t cell);

#endif
