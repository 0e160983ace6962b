#include "image/picture.h"

#include <stdio.h>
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

ColourName colour_name(Colour colour) {
    ColourName name = {"transparency"};
    if (!is_transparent(colour)) {
        snprintf(name.text, sizeof name.text, "#%02X%02X%02X", colour.red, colour.green,
                 colour.blue);
    }
    return name;
}

size_t picture_square_count(const Picture *picture, size_t side) {
    return cells_per_frame((CellGrid){picture->width, picture->height, side, side});
}

Area picture_square(const Picture *picture, size_t side, size_t number) {
    return picture_cell(picture, (CellGrid){picture->width, picture->height, side, side}, number);
}

size_t cells_per_frame(CellGrid grid) {
    return howmany(grid.frame_width, grid.cell_width) *
           howmany(grid.frame_height, grid.cell_height);
}

size_t picture_cell_count(const Picture *picture, CellGrid grid) {
    return picture->width / grid.frame_width * (picture->height / grid.frame_height) *
           cells_per_frame(grid);
}

Area picture_cell(const Picture *picture, CellGrid grid, size_t number) {
    const size_t frame = number / cells_per_frame(grid);
    const size_t cell = number % cells_per_frame(grid);
    const size_t frames_across = picture->width / grid.frame_width;
    const size_t cells_across = howmany(grid.frame_width, grid.cell_width);
    const size_t x = cell % cells_across * grid.cell_width;
    const size_t y = cell / cells_across * grid.cell_height;
    return (Area){
        frame % frames_across * grid.frame_width + x, frame / frames_across * grid.frame_height + y,
        MIN(grid.cell_width, grid.frame_width - x), MIN(grid.cell_height, grid.frame_height - y)};
}

void picture_free(Picture *picture) {
    free(picture->entries);
    free(picture->colours);
    picture->entries = NULL;
    picture->colours = NULL;
}
