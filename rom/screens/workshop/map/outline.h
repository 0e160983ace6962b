// The outline that glides after the bench's cursor, and the camera that follows it.
#ifndef SCREENS_WORKSHOP_MAP_OUTLINE_H
#define SCREENS_WORKSHOP_MAP_OUTLINE_H

#include <stdint.h>

// Puts both where they are going.
void outline_open(void);

// Once a frame, before the view follows.
void outline_move(void);

// The pointer, and corners round so many cells each way, in the palette of sprite_flags.
void outline_paint(uint8_t size);

#endif
