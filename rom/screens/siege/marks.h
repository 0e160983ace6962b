// The cells that wait to be painted, as one bit each.
#ifndef SCREENS_SIEGE_MARKS_H
#define SCREENS_SIEGE_MARKS_H

#include <stdint.h>

void marks_add(uint8_t cell);

// A cell and its eight neighbours.
void marks_add_around(uint8_t cell);

// Marks again every cell that has been marked since marks_forget. Going back in time can change
// no others.
void marks_add_history(void);
void marks_forget(void);

// Up to 2,500 cycles.
uint8_t marks_count(void);

// Moves a mark to painter_cell, or returns 0. Columns take turns, so a busy one starves no other.
uint8_t marks_take(void);

#endif
