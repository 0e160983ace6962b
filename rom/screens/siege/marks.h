// The cells that wait to be painted, as one bit each.
#ifndef SCREENS_SIEGE_MARKS_H
#define SCREENS_SIEGE_MARKS_H

#include <stdint.h>

// A cell and its eight neighbours.
void marks_add_around(uint8_t cell);

void marks_add_column(uint8_t column);

// Moves the leftmost, highest mark to painter_cell. Returns 0 when there was none.
uint8_t marks_take(void);

#endif
