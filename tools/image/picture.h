// A picture in memory, either indexed or in direct colour.
#ifndef IMAGE_PICTURE_H
#define IMAGE_PICTURE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    MAX_PICTURE_SIDE = 8192,
    MAX_PALETTE_ENTRIES = 256
};

typedef struct {
    uint8_t red, green, blue, alpha;
} Colour;

typedef struct {
    const char *path; // for messages
    size_t width, height;
    uint8_t *entries; // a palette entry for each pixel, row by row; NULL in direct colour
    Colour *colours;  // a colour for each pixel; NULL if indexed
    Colour palette[MAX_PALETTE_ENTRIES];
} Picture;

// A rectangle of pixels.
typedef struct {
    size_t x, y, width, height;
} Area;

static inline Colour picture_colour(const Picture *picture, size_t x, size_t y) {
    const size_t at = y * picture->width + x;
    return picture->entries ? picture->palette[picture->entries[at]] : picture->colours[at];
}

// Where in the picture an area's pixel is, counting both row by row.
static inline size_t area_pixel(const Picture *picture, Area area, size_t number) {
    return (area.y + number / area.width) * picture->width + area.x + number % area.width;
}

static inline bool is_transparent(Colour colour) {
    return colour.alpha <= UINT8_MAX / 2;
}

// All transparent colours look the same.
static inline bool looks_same(Colour a, Colour b) {
    if (is_transparent(a) || is_transparent(b)) {
        return is_transparent(a) == is_transparent(b);
    }
    return a.red == b.red && a.green == b.green && a.blue == b.blue;
}

// For qsort: transparent first, then dark to light.
int compare_brightness(const void *left, const void *right);

typedef struct {
    char text[sizeof "transparency"];
} ColourName;

// For messages: "#RRGGBB" or "transparency".
ColourName colour_name(Colour colour);

// The picture is cut into squares of `side` pixels in reading order; the last may be cut short.
size_t picture_square_count(const Picture *picture, size_t side);
Area picture_square(const Picture *picture, size_t side, size_t number);

// A picture of whole frames, each cut into cells. Both run in reading order, and the last cells
// of a frame may be cut short.
typedef struct {
    size_t frame_width, frame_height;
    size_t cell_width, cell_height;
} CellGrid;

size_t cells_per_frame(CellGrid grid);
size_t picture_cell_count(const Picture *picture, CellGrid grid);
Area picture_cell(const Picture *picture, CellGrid grid, size_t number);

void picture_free(Picture *picture);

#endif
