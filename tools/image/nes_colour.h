// The console's 64 colour numbers.
#ifndef IMAGE_NES_COLOUR_H
#define IMAGE_NES_COLOUR_H

#include "image/picture.h"

enum {
    NES_COLOUR_COUNT = 64,
    NES_BLACK = 0x0F
};

Colour nes_colour_shown(uint8_t number);
// Black is $0F and white is $30. Never $0D, which upsets televisions. Alpha plays no part.
uint8_t nearest_nes_colour(Colour colour);

#endif
