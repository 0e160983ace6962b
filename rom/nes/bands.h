// Splits the picture into horizontal bands, each with its own scroll. MMC3 only.
#ifndef NES_BANDS_H
#define NES_BANDS_H

#include <stdint.h>

#include "portable.h"

#define BAND_MARGIN 0 // the backdrop colour
#define BAND_WORLD 1  // the tiles at $0000, and sprites
#define BAND_BAR 2    // the 128 tiles at VRAM_BAR_TILES, and no sprites
#define BAND_NOTE 3   // the 128 tiles at $1000, and no sprites

#define VRAM_BAR_TILES 0x1800u

// What the next band shows: its kind and the nametable pixel at its top left.
extern uint8_t band_kind;
IN_ZERO_PAGE("band_kind")
extern uint16_t band_x;
IN_ZERO_PAGE("band_x")
extern uint8_t band_y;
IN_ZERO_PAGE("band_y")

// The first line of the band that the beam is in, or 0 above them all: the program's only clock.
extern uint8_t band_line;
IN_ZERO_PAGE("band_line")

// Starts a list that replaces the one on screen at frame_end. An empty list ends the splitting.
void bands_begin(void);

// Up to eight, from line 2 downwards, the last a margin. Above the first is margin too.
void band_add(uint8_t first_line);

#endif
