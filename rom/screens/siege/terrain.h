// Keeps the background true to the room's cells, a few cells a frame.
#ifndef SCREENS_SIEGE_TERRAIN_H
#define SCREENS_SIEGE_TERRAIN_H

#include <stdint.h>

#include "rules/siege/cells.h"

// Kinds of cell that look alike to their neighbours.
#define FAMILY_SOIL 0x01
#define FAMILY_ROCK 0x02
#define FAMILY_WALL 0x04
#define FAMILY_WOOD 0x08
#define FAMILY_WET 0x10
#define FAMILY_OPEN 0x20
#define FAMILY_CORD 0x40
#define FAMILY_OTHER 0x80
extern const uint8_t terrain_families[SIEGE_CELL_KINDS];
// The LOOK_ of each kind, before it is suited to its place.
extern const uint8_t terrain_cell_looks[SIEGE_CELL_KINDS];

// Marks a changed cell for painting, with its neighbours and whatever it roofed or now roofs.
void terrain_touch(uint8_t changed_cell);

// Whether this frame has the time and the VRAM for one more cell.
uint8_t terrain_can_paint(void);

// Paints painter_cell.
void terrain_paint_cell(void);

// Paints marked cells for as long as it can.
void terrain_paint(void);

#endif
