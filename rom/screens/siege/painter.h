// Finds the tiles and palette of one cell of the room, in the fortress's picture.
#ifndef SCREENS_SIEGE_PAINTER_H
#define SCREENS_SIEGE_PAINTER_H

#include <stdint.h>

#include "portable.h"

// The picture's tile numbers and palette numbers: 13 rows of backdrop, then the looks.
extern const uint8_t *painter_map;
extern const uint8_t *painter_groups;

extern uint8_t painter_cell;
IN_ZERO_PAGE("painter_cell")

// What was found: four tiles in reading order, and a palette.
extern uint8_t painter_tiles[4];
IN_ZERO_PAGE("painter_tiles")
extern uint8_t painter_group;
IN_ZERO_PAGE("painter_group")

void painter_find_backdrop(void);
void painter_find_plain(uint8_t look);

// The number of a look's top left tile.
uint8_t painter_first_tile(uint8_t look);

#endif
