// The window's chunks, on their way from the land and the ledger and back.
#ifndef FRONTIER_CHUNKS_H
#define FRONTIER_CHUNKS_H

#include "rules/frontier/common.h"

#define CHUNKS FRONTIER.chunks
#define CHUNK_OF(plane_byte) ((uint8_t)((plane_byte) >> 3))
#define LOADING_STEPS 4

// On its top left cell.
void focus_on_chunk(uint8_t chunk);

// For the chunk whose top left is the focus, and whose cells are covered: each step in turn.
void load_chunk(uint8_t step);

// Gives the cells of plane_at that are in `bits` the terrain that lies under their cover.
void uncover(uint8_t bits);

// Saves one chunk that has changed. Returns 0 if there is none.
uint8_t save_a_chunk(void);

#endif
