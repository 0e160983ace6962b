// Smooth shapes and small capitals, on a picture in direct colour. What falls outside it is left
// out, and a colour's alpha lets what is beneath show through.
#ifndef IMAGE_DRAWING_H
#define IMAGE_DRAWING_H

#include "image/picture.h"

enum {
    LETTER_PITCH = 8,
    LETTER_HEIGHT = 10,
};

// In pixels; the middle of the top-left one is 0.5,0.5.
typedef struct {
    double x, y;
} Point;

static inline Point moved(Point point, double across, double down) {
    return (Point){point.x + across, point.y + down};
}

Picture blank_picture(const char *path, size_t width, size_t height, Colour colour);

// `cover` is how much of the pixel the colour covers; it is held to 0-1.
void draw_pixel(Picture *picture, int x, int y, Colour colour, double cover);
// With round ends, so that a line to where it began is a disc.
void draw_line(Picture *picture, Point from, Point to, double width, Colour colour);
void draw_square(Picture *picture, Point middle, double side, Colour colour);
// Draws letters, digits and commas, and leaves a space for anything else.
void draw_text(Picture *picture, Point top_left, const char *text, Colour colour);

#endif
