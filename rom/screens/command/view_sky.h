// The light of the hour: the background's palettes, and what the tiles of shadow hold.
#ifndef SCREENS_COMMAND_VIEW_SKY_H
#define SCREENS_COMMAND_VIEW_SKY_H

#include <stdint.h>

// With the picture off, after the world's tiles and palettes are loaded.
void sky_open(void);

// Sends the palettes or one tile, if either is behind the sun. Returns whether it did.
uint8_t sky_follow(void);

#endif
