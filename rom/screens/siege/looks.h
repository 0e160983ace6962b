// Suits a cell's look to its place in the sketch.
#ifndef SCREENS_SIEGE_LOOKS_H
#define SCREENS_SIEGE_LOOKS_H

// Finds the tiles and palette of painter_cell, and notes that palette in the sketch.
void looks_find(void);

#endif
