// Finds the parts of a picture that shine, such as a mine's veins of gold, by their colour.
#ifndef IMAGE_GLOW_H
#define IMAGE_GLOW_H

#include "image/picture.h"
#include "io/memory.h"

enum {
    FULL_TURN = 360,
    FULL_PERCENT = 100,
};

// Hues are degrees, both included; the window wraps round if `from` is the larger.
typedef struct {
    int32_t hue_from, hue_to;
    int32_t min_saturation, min_value; // percent
} GlowWindow;

// Clears every pixel outside the window and returns how many are left. With none, it reports
// the nearest miss.
size_t keep_glow(Picture *picture, GlowWindow window);
// Appends a byte for each pixel row of each tile, with a bit for each pixel that is not clear.
void encode_mask(const Picture *picture, Bytes *mask);

#endif
