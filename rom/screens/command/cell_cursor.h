// Frontier's cursor, which goes by cells: one for a tap, and smoothly if the pad is held.
#ifndef COMMAND_CELL_CURSOR_H
#define COMMAND_CELL_CURSOR_H

#include <stdint.h>

// Takes the directions that are held, which may be none.
void cell_cursor_steer(uint8_t held);

#endif
