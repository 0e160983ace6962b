// A sheet of glyphs to the rows of bits that the cartridge draws text from.
#ifndef IMAGE_FONT_H
#define IMAGE_FONT_H

#include "image/picture.h"
#include "io/memory.h"

// Reports a size that is not a grid of glyphs.
bool check_font_sheet(const Picture *picture);
// Appends width, height, then for each pixel row a left-aligned byte for each of ASCII 32-127.
bool encode_font(const Picture *picture, Bytes *font);
// Appends the number of glyphs that start within the first 256 columns, the low byte of each
// glyph's start and of the end, then the columns: top pixel in bit 0, as far as a glyph's last ink.
bool encode_font_columns(const Picture *picture, Bytes *font);

#endif
