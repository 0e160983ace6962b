#include "image/font.h"

enum {
    GRID_COLUMNS = 16,
    GRID_ROWS = 6,
    MAX_GLYPH_SIDE = 8,
    GLYPHS = GRID_COLUMNS * GRID_ROWS,
    MAX_COLUMNS = 511,
    LEFTMOST_BIT = 0x80,
};

// The sheet begins with the space, so its first pixel is the paper.
static bool is_ink(const Picture *picture, size_t x, size_t y) {
    return !looks_same(picture_colour(picture, x, y), picture_colour(picture, 0, 0));
}

bool check_font_sheet(const Picture *picture) {
    const size_t width = picture->width / GRID_COLUMNS;
    const size_t height = picture->height / GRID_ROWS;
    if (picture->width % GRID_COLUMNS || picture->height % GRID_ROWS || width > MAX_GLYPH_SIDE ||
        height > MAX_GLYPH_SIDE) {
        return report_file(picture->path,
                           "%zux%zu is not a sheet of glyphs; lay out ASCII 32-127 in %d columns "
                           "and %d rows of equal cells, each at most %dx%d",
                           picture->width, picture->height, GRID_COLUMNS, GRID_ROWS, MAX_GLYPH_SIDE,
                           MAX_GLYPH_SIDE);
    }
    return true;
}

bool encode_font(const Picture *picture, Bytes *font) {
    const size_t width = picture->width / GRID_COLUMNS;
    const size_t height = picture->height / GRID_ROWS;
    bytes_push(font, (uint8_t)width);
    bytes_push(font, (uint8_t)height);
    for (size_t row = 0; row < height; row++) {
        for (size_t glyph = 0; glyph < GRID_COLUMNS * GRID_ROWS; glyph++) {
            const size_t left = glyph % GRID_COLUMNS * width;
            const size_t y = glyph / GRID_COLUMNS * height + row;
            uint8_t bits = 0;
            for (size_t column = 0; column < width; column++) {
                if (!is_ink(picture, left + column, y)) {
                    continue;
                }
                if (glyph == 0) {
                    return report_pixel(picture->path, column, y,
                                        "the first cell is the space, but is not blank; clear it");
                }
                bits |= (uint8_t)(LEFTMOST_BIT >> column);
            }
            bytes_push(font, bits);
        }
    }
    return true;
}

static uint8_t glyph_column(const Picture *picture, size_t glyph, size_t column) {
    const size_t height = picture->height / GRID_ROWS;
    const size_t x = glyph % GRID_COLUMNS * (picture->width / GRID_COLUMNS) + column;
    uint8_t bits = 0;
    for (size_t row = 0; row < height; row++) {
        bits |= (uint8_t)(is_ink(picture, x, glyph / GRID_COLUMNS * height + row) << row);
    }
    return bits;
}

// A blank glyph keeps one column.
static size_t glyph_width(const Picture *picture, size_t glyph) {
    size_t width = picture->width / GRID_COLUMNS;
    while (width > 1 && !glyph_column(picture, glyph, width - 1)) {
        width--;
    }
    return width;
}

bool encode_font_columns(const Picture *picture, Bytes *font) {
    size_t starts[GLYPHS + 1] = {0};
    uint8_t early_glyphs = 0;
    for (size_t glyph = 0; glyph < GLYPHS; glyph++) {
        if (starts[glyph] <= UINT8_MAX) {
            early_glyphs++;
        }
        starts[glyph + 1] = starts[glyph] + glyph_width(picture, glyph);
    }
    if (starts[GLYPHS] > MAX_COLUMNS) {
        return report_file(
            picture->path,
            "the glyphs have %zu columns in all, and --columns holds %d; narrow some",
            starts[GLYPHS], MAX_COLUMNS);
    }
    bytes_push(font, early_glyphs);
    for (size_t glyph = 0; glyph <= GLYPHS; glyph++) {
        bytes_push(font, (uint8_t)starts[glyph]);
    }
    for (size_t glyph = 0; glyph < GLYPHS; glyph++) {
        for (size_t column = 0; column < starts[glyph + 1] - starts[glyph]; column++) {
            bytes_push(font, glyph_column(picture, glyph, column));
        }
    }
    return true;
}
