// Queues the tiles and attributes of one strip of the map: four cells wide and one tile high.
#ifndef SCREENS_COMMAND_VIEW_STRIP_H
#define SCREENS_COMMAND_VIEW_STRIP_H

#include <stdint.h>

#include "portable.h"

// Which strip. An even nametable row gets the cells' top halves, an odd one their bottom halves.
extern uint8_t strip_number;
IN_ZERO_PAGE("strip_number")
extern uint8_t strip_cell_y;
IN_ZERO_PAGE("strip_cell_y")
extern uint8_t strip_nametable_row;
IN_ZERO_PAGE("strip_nametable_row")

// The cell being drawn, for the building looks.
extern uint8_t strip_cell_x;
IN_ZERO_PAGE("strip_cell_x")

// What the PPU holds: seven rows of attributes across both nametables.
#define STRIP_ATTRIBUTE_BYTES (7 * 16)
extern uint8_t strip_attributes[STRIP_ATTRIBUTE_BYTES];

void strip_draw(void);

#endif
