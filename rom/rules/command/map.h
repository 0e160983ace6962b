// Reading and changing cells.
#ifndef COMMAND_MAP_H
#define COMMAND_MAP_H

#include "rules/command/actor.h"

#define CELL_FLOODED 0x40 // the flood under way, or the last, has been here
#define CELL_ONE_CUT 0x08 // bamboo counts the loads taken from it in bits 3-5
#define CELL_KIND_MASK (CELL_IS_BUILDING | CELL_TERRAIN_MASK)
#define IS_OPEN(cell) (!((cell)&CELL_KIND_MASK))
#define IS_BAMBOO(cell) (((cell)&CELL_KIND_MASK) == TERRAIN_BAMBOO)
#define IS_WALL(cell) ((uint8_t)(((cell)&CELL_KIND_MASK) - TERRAIN_WALL) < COMMAND_SIDES)
#define IS_FELLED(cell) (IS_OPEN(cell) && ((cell)&CELL_NOTICED))

// Where the cell under the focus is kept.
uint8_t *cell_address(void);
// The cell under the focus.
uint8_t cell_at_focus(void);
// The mine under the focus as a piece, or NO_PIECE.
uint8_t mine_at_focus(void);
// Looks round the focus for a cell whose kind is `terrain`, and moves there. Returns 0 for none.
uint8_t focus_beside(uint8_t terrain);
// Writes the cell under the focus and tells the screen.
void change_cell(uint8_t cell);
// Does so for every cell of the building that is the actor. Returns fog.h's watchers of any.
uint8_t change_footprint(uint8_t cell);

#endif
