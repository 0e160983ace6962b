// The roof, pillars and sea that frame every page.
#ifndef COMMAND_PAVILION_H
#define COMMAND_PAVILION_H

#include <stdint.h>

#include "portable.h"

// It has the last palette. Whoever colours the page's outer attribute bytes must keep these bits.
#define PAVILION_LEFT 0x33
#define PAVILION_RIGHT 0xCC

// With the picture off. Returns the first tile that it leaves free.
uint8_t pavilion_draw(void);

FAR_BEGIN(BANK_COMMAND_PAGES)

// Rolls the sea, if what this frame has queued leaves room.
void pavilion_animate(void);

FAR_END

#endif
