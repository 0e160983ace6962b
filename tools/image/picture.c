#include "image/picture.h"

#include <stdlib.h>
#include <sys/param.h>

// Rec. 601 luma, in thousandths.
enum {
    RED_LUMA = 299,
    GREEN_LUMA = 587,
    BLUE_LUMA = 114
};

// Red and green break ties, so that the order never depends on which colour came first.
static int64_t brightness(Colour colour) {
    if (is_transparent(colour)) {
        return -1;
    }
    const int64_t luma =
        RED_LUMA * colour.red + GREEN_LUMA * colour.green + BLUE_LUMA * colour.blue;
    return (luma << CHAR_BIT | colour.red) << CHAR_BIT | colour.green;
}

int compare_brightness(const void *left, const void *right) {
    const int64_t a = brightness(*(const Colour *)left);
    const int64_t b = brightness(*(const Colour *)right);
    return (a > b) - (a < b);
}

size_t picture_square_count(const Picture *picture, size_t side) {
    return howmany(picture->width, side) * howmany(picture->height, side);
}

Area picture_square(const Picture *picture, size_t side, size_t number) {
    const size_t across = howmany(picture->width, side);
    const size_t x = number % across * side;
    const size_t y = number / across * side;
    return (Area){x, y, MIN(side, picture->width - x), MIN(side, picture->height - y)};
}

void picture_set_entries(Picture *picture, uint8_t *entries) {
    picture_free(picture);
    picture->entries = entries;
}

void picture_free(Picture *picture) {
    free(picture->entries);
    free(picture->colours);
    picture->entries = NULL;
    picture->colours = NULL;
}
