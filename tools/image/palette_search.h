// Finds a backdrop and four palettes for a picture whose artist did not arrange them.
#ifndef IMAGE_PALETTE_SEARCH_H
#define IMAGE_PALETTE_SEARCH_H

#include "image/picture.h"

// Leaves the picture indexed in NES colours with each 16x16 block in one group. The search is
// exact: it fails, and reports where, only if no palettes can show the picture.
bool index_for_blocks(Picture *picture);

#endif
