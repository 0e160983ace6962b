// Pictures for tests to draw on and save as any kind of PNG. Only for a FOLDER_TEST.
#ifndef SUPPORT_CANVAS_H
#define SUPPORT_CANVAS_H

#include "image/picture.h"

#include <png.h>

typedef struct {
    int type; // PNG_COLOR_TYPE_
    int depth;
    bool interlaced;
} PngKind;

extern const PngKind INDEXED_PNG;
extern const PngKind RGB_PNG;
extern const PngKind RGBA_PNG;

// The NES colours of a new canvas's first sixteen entries, all different.
extern const uint8_t CANVAS_COLOURS[16];

// An indexed picture of entry 0.
Picture new_canvas(size_t width, size_t height);
void paint(Picture *canvas, size_t x, size_t y, size_t entry);
// Paints with each of the entries in turn.
void paint_area(Picture *canvas, Area area, const size_t *entries, size_t count);
// A grey PNG takes each colour's red. With no alpha channel, only entry 0 can be transparent.
void save_png(const char *path, const Picture *canvas, PngKind kind);

// Paints the first two rows of a tile with the bits of `number`, so that all such tiles differ.
void paint_number(Picture *canvas, size_t tile, size_t number);
// The two bits that a tile holds for one pixel.
unsigned tile_pixel(const uint8_t *chr, size_t tile, size_t x, size_t y);
// Seeded, and the same on every machine.
size_t random_below(uint32_t *seed, size_t limit);
// Fails unless the first file is one LZ4 block holding the second.
void assert_lz4_of(const char *path, const char *original);

#endif
