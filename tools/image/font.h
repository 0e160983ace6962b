// A sheet of glyphs to the rows of bits that the cartridge draws text from.
#ifndef IMAGE_FONT_H
#define IMAGE_FONT_H

#include "image/picture.h"
#include "io/memory.h"

// Reports a size that is not a grid of glyphs.
bool check_font_sheet(const Picture *picture);
// Appends width, height, then for each pixel row a left-aligned byte for each of ASCII 32-127.
bool encode_font(const Picture *picture, Bytes *font);

#endif
