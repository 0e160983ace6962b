// The measure of words in the cartridge's wide font.
#ifndef LEVEL_WIDE_FONT_H
#define LEVEL_WIDE_FONT_H

#include <stddef.h>

// The greatest advance that a line of so many columns holds.
#define WIDE_ROOM(columns) (4 * (columns) + 1)

// In pixels, with the gap after each glyph. Only for ASCII 32-127.
size_t wide_advance(const char *words);

#endif
