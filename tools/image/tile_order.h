// Decides which two bits each pixel becomes, for tiles that carry no palette of their own.
#ifndef IMAGE_TILE_ORDER_H
#define IMAGE_TILE_ORDER_H

#include "image/art.h"

// Renumbers a picture of whole tiles so that an entry mod 4 is what its tile stores: in the
// artist's order if each tile keeps to a group, and otherwise by colour. If any pixel is
// transparent, only such pixels become 0. Marks and reports a picture that allows neither.
bool order_for_tiles(Art *art);

#endif
