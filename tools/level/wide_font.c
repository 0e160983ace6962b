#include "level/wide_font.h"

// Of each glyph of chr/fonts/wide.png, to which font_test holds them.
static const char WIDTHS[] = "11355551223323134444444444123334"
                             "55455444534445554545555555523233"
                             "24434434412315444433345534333335";

size_t wide_advance(const char *words) {
    size_t pixels = 0;
    for (; *words; words++) {
        pixels += (size_t)(WIDTHS[*words - ' '] - '0') + 1;
    }
    return pixels;
}
