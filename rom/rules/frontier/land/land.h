// The land, as a pure function of the seed and the place. A change here needs a new LEDGER_VERSION.
#ifndef FRONTIER_LAND_H
#define FRONTIER_LAND_H

#include "rules/frontier/common.h"

// Home is one chunk. Every block has a camp's and a monument's, in the same two places; so the
// window always holds just one of each. All three are given by their top left cells.
#define HOME_BLOCK 128
#define HOME_CELL CHUNK_SIZE
#define IS_LAND_TURNED (EXPEDITION.seed_low & 1)
#define CAMP_X (IS_LAND_TURNED ? 2 * CHUNK_SIZE : 3 * CHUNK_SIZE)
#define CAMP_Y (IS_LAND_TURNED ? 3 * CHUNK_SIZE : 2 * CHUNK_SIZE)
#define MONUMENT_X (IS_LAND_TURNED ? 3 * CHUNK_SIZE : 0)
#define MONUMENT_Y (IS_LAND_TURNED ? 0 : 3 * CHUNK_SIZE)
#define SITE_INSET 3 // cells, to the Keep or the monument in such a chunk

// A feature is a Terrain, plus the offset in feature_shapes of the rows that it covers.
// No mine lies on or beside it, so it hides no number and can be walked round.
extern const uint8_t feature_shapes[];

typedef struct {
    uint8_t biome, feature;
} Sowing;

extern Sowing sowing;

// Fills `sowing`, and chunk_rows with the mines, for the chunk at `spot`.
void sow_chunk(void);

#endif
