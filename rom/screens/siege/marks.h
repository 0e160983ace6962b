// The cells that wait to be painted, as one bit each.
#ifndef SCREENS_SIEGE_MARKS_H
#define SCREENS_SIEGE_MARKS_H

#include <stdint.h>

// A cell and its eight neighbours.
void marks_add_around(uint8_t cell);

void marks_add_column(uint8_t column);

// Moves a mark to painter_cell, or returns 0. Columns take turns, so a busy one starves no other.
uint8_t marks_take(void);

#endif
