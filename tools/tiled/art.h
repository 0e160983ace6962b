// The pictures of the tilesets, cut from the game's art, which is built into the command.
#ifndef TILED_ART_H
#define TILED_ART_H

#include "image/picture.h"
#include "tiled/tiles.h"

// Free the picture.
Picture draw_sheet(const Sheet *sheet);

#endif
