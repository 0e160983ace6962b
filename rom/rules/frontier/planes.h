// The window's planes, which have a bit for each cell.
#ifndef FRONTIER_PLANES_H
#define FRONTIER_PLANES_H

#include "rules/command/command.h"

#define PLANE_BYTES_IN_ALL FOG_SIDE_BYTES
#define PLANE_COLUMN MAP_SIZE // bytes
#define CHUNK_PACES (CHUNK_SIZE * PACES_PER_CELL)

// A byte's eight bits, from the lowest. Every bank can read them.
extern const uint8_t plane_bits[8];

// The byte of the planes that is being worked on.
extern uint8_t plane_at;

// Those cells of plane_at that are set in a plane, or next to one that is.
uint8_t near_set(const uint8_t *plane);

#endif
