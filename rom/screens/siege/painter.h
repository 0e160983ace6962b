// Queues the tiles and palette of one cell of the room, from the fortress's picture.
#ifndef SCREENS_SIEGE_PAINTER_H
#define SCREENS_SIEGE_PAINTER_H

#include <stdint.h>

#include "portable.h"

// The picture's tile numbers and palette numbers: 13 rows of backdrop, then the looks.
extern const uint8_t *painter_map;
extern const uint8_t *painter_groups;

// The cell that the calls below paint. Each takes PAINTER_COST of vram_room.
#define PAINTER_COST 17
extern uint8_t painter_cell;
IN_ZERO_PAGE("painter_cell")

// The families, as in terrain_families, that a joined look runs into without an edge.
extern uint8_t painter_joins;
IN_ZERO_PAGE("painter_joins")

// The palette to give the cell, or the one it has in the picture, or leave it as it is.
#define PAINTER_OWN_GROUP 0x80
#define PAINTER_NO_GROUP 0xC0
extern uint8_t painter_group;
IN_ZERO_PAGE("painter_group")

void paint_backdrop(void);
void paint_plain(uint8_t look);

// Chooses each quarter from the three neighbours that touch it.
void paint_joined(uint8_t look);

// The number of a look's top left tile.
uint8_t painter_first_tile(uint8_t look);

#endif
