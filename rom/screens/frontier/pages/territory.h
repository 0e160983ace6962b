// Goes through the opened land that the ledger holds.
#ifndef FRONTIER_TERRITORY_H
#define FRONTIER_TERRITORY_H

#include <stdint.h>

// Of a chunk in its block.
#define PLACE_COLUMN(place) ((uint8_t)((place) >> 2))
#define PLACE_ROW(place) ((uint8_t)((place)&3))

// The chunk being visited: its block in the pool, its place there, and its opened cells, which are
// NULL if it is settled whole.
extern uint8_t territory_block, territory_place;
extern const uint8_t *territory_rows;

// Visits the touched chunks of each block for which enter_block returns 1, a quarter at a time.
void territory_walk(uint8_t (*enter_block)(void), void (*visit_chunk)(void));

#endif
