// Cables are marks on the grass, and nobody's. These work on the cell whose middle is the focus.
#ifndef COMMAND_CABLE_H
#define COMMAND_CABLE_H

#include <stdint.h>

// Makes it CELL_CABLE, or TERRAIN_GRASS again.
void change_cable(uint8_t cell);
uint8_t is_beside_cable(void);

#endif
