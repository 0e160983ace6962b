#include "image/drawing.h"

#include "io/memory.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

enum {
    GLYPH_COLUMNS = 3,
    GLYPH_ROWS = 5,
    DOT = LETTER_HEIGHT / GLYPH_ROWS,
};

// An octal digit is a row of dots.
static const char GLYPH_NAMES[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ,";
static const uint16_t GLYPHS[sizeof GLYPH_NAMES - 1] = {
    075557, 026227, 071747, 071317, 055711, 074717, 074757, 071122, 075757, 075717,
    025755, 065656, 034443, 065556, 074647, 074644, 034553, 055755, 072227, 011152,
    055655, 044447, 057755, 075555, 025552, 065644, 025563, 065655, 034216, 072222,
    055557, 055552, 055777, 055255, 055222, 071247, 000024};

Picture blank_picture(const char *path, size_t width, size_t height, Colour colour) {
    Picture picture = {.path = path, .width = width, .height = height};
    picture.colours = allocate(width * height, sizeof colour);
    for (size_t i = 0; i < width * height; i++) {
        picture.colours[i] = colour;
    }
    return picture;
}

static double within_unit(double value) {
    return fmin(fmax(value, 0), 1);
}

static uint8_t mix(uint8_t below, uint8_t above, double share) {
    return (uint8_t)lround(below + (above - below) * share);
}

void draw_pixel(Picture *picture, int x, int y, Colour colour, double cover) {
    if (cover <= 0 || (size_t)x >= picture->width || (size_t)y >= picture->height) {
        return;
    }
    Colour *pixel = &picture->colours[(size_t)y * picture->width + (size_t)x];
    const double share = within_unit(cover) * colour.alpha / UINT8_MAX;
    pixel->red = mix(pixel->red, colour.red, share);
    pixel->green = mix(pixel->green, colour.green, share);
    pixel->blue = mix(pixel->blue, colour.blue, share);
}

static double distance_to_line(Point point, Point from, Point to) {
    const Point line = moved(to, -from.x, -from.y), way = moved(point, -from.x, -from.y);
    const double length_squared = line.x * line.x + line.y * line.y;
    const double along =
        length_squared > 0 ? within_unit((way.x * line.x + way.y * line.y) / length_squared) : 0;
    return hypot(way.x - along * line.x, way.y - along * line.y);
}

void draw_line(Picture *picture, Point from, Point to, double width, Colour colour) {
    const double reach = (width + 1) / 2;
    for (int y = (int)(fmin(from.y, to.y) - reach); y < fmax(from.y, to.y) + reach; y++) {
        for (int x = (int)(fmin(from.x, to.x) - reach); x < fmax(from.x, to.x) + reach; x++) {
            draw_pixel(picture, x, y, colour,
                       reach - distance_to_line((Point){x + 0.5, y + 0.5}, from, to));
        }
    }
}

void draw_square(Picture *picture, Point middle, double side, Colour colour) {
    const double reach = (side + 1) / 2;
    for (int y = (int)(middle.y - reach); y < middle.y + reach; y++) {
        for (int x = (int)(middle.x - reach); x < middle.x + reach; x++) {
            draw_pixel(picture, x, y, colour,
                       reach - fmax(fabs(x + 0.5 - middle.x), fabs(y + 0.5 - middle.y)));
        }
    }
}

static void draw_glyph(Picture *picture, Point top_left, uint16_t glyph, Colour colour) {
    for (int y = 0; y < GLYPH_ROWS * DOT; y++) {
        for (int x = 0; x < GLYPH_COLUMNS * DOT; x++) {
            const int dots_after = (GLYPH_ROWS - y / DOT) * GLYPH_COLUMNS - 1 - x / DOT;
            draw_pixel(picture, (int)top_left.x + x, (int)top_left.y + y, colour,
                       glyph >> dots_after & 1);
        }
    }
}

void draw_text(Picture *picture, Point top_left, const char *text, Colour colour) {
    for (; *text; text++, top_left.x += LETTER_PITCH) {
        const char *name = strchr(GLYPH_NAMES, toupper((unsigned char)*text));
        if (name) {
            draw_glyph(picture, top_left, GLYPHS[name - GLYPH_NAMES], colour);
        }
    }
}
