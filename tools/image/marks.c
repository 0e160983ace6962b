#include "image/marks.h"

#include "image/png_file.h"

#include <stdlib.h>

typedef enum {
    UNMARKED,
    INSIDE,
    EDGE,
    DOT, // of the edge, so that it shows on pink art too
    STRAY,
} Mark;

enum {
    DOT_PITCH = 4,
    DIMMING = 3,
    PURPLE_CAST = 70,
};

static const Colour MARK_COLOURS[] = {
    [EDGE] = {255, 0, 255, 255},
    [DOT] = {255, 255, 255, 255},
    [STRAY] = {255, 255, 0, 255},
};

static Mark outline(Area area, size_t x, size_t y) {
    if (x > 0 && y > 0 && x + 1 < area.width && y + 1 < area.height) {
        return INSIDE;
    }
    return (x + y) % DOT_PITCH == 0 ? DOT : EDGE;
}

bool marks_add(Marks *marks, const Picture *picture, Area area,
               const bool strays[MAX_PALETTE_ENTRIES]) {
    if (marks->drawn && !marks->pixels) {
        marks->pixels = allocate(picture->width * picture->height, 1);
    }
    for (size_t y = 0; marks->drawn && y < area.height; y++) {
        for (size_t x = 0; x < area.width; x++) {
            const size_t at = (area.y + y) * picture->width + area.x + x;
            const bool is_stray = strays && strays[picture->entries[at]];
            marks->pixels[at] = (uint8_t)(is_stray ? STRAY : outline(area, x, y));
        }
    }
    if (marks->count == 0) {
        marks->first = area;
    }
    return ++marks->count == 1;
}

bool marks_want_more(const Marks *marks) {
    return marks->drawn || marks->count == 0;
}

static Colour dimmed(Colour colour) {
    const Colour black = {0};
    const Colour seen = is_transparent(colour) ? black : colour;
    return (Colour){(uint8_t)(seen.red / DIMMING + PURPLE_CAST), seen.green / DIMMING,
                    (uint8_t)(seen.blue / DIMMING + PURPLE_CAST), UINT8_MAX};
}

typedef struct {
    const Marks *marks;
    const Picture *picture;
} Scene;

static void paint_row(const void *context, size_t y, Colour *row) {
    const Scene *scene = context;
    const size_t width = scene->picture->width;
    for (size_t x = 0; x < width; x++) {
        const Mark mark = scene->marks->pixels[y * width + x];
        const Colour colour = picture_colour(scene->picture, x, y);
        row[x] = mark == UNMARKED ? colour : mark == INSIDE ? dimmed(colour) : MARK_COLOURS[mark];
    }
}

void encode_marks(const Marks *marks, const Picture *picture, Bytes *file) {
    encode_png_rows(picture->width, picture->height, paint_row, &(Scene){marks, picture}, file);
}

void marks_free(Marks *marks) {
    free(marks->pixels);
}
