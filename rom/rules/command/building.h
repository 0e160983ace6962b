// A building's life. All but the first and the turns work on the actor.
#ifndef COMMAND_BUILDING_H
#define COMMAND_BUILDING_H

#include <stdint.h>

// The first free place among a side's buildings, or among the mines for NO_SIDE; or NO_PIECE.
uint8_t free_building(uint8_t side);
// Moves the focus from a cell to the middle of a building of this kind with that top-left cell.
// Returns 1 if all the building would stand on open ground, or a steam plant on a vent.
uint8_t focus_on_site(uint8_t kind);
// Lays a plan at the focus and makes it the actor.
void add_building(uint8_t piece, uint8_t kind);

// One worker's turn of labour.
void raise_building(void);
void finish_building(void);
// Takes it off the map without a fight, and refunds its queue.
void remove_building(void);
void destroy_building(void);

void building_turn(uint8_t slot);

#endif
