// PNG files, through libpng.
#ifndef IMAGE_PNG_FILE_H
#define IMAGE_PNG_FILE_H

#include "image/nes_colour.h"
#include "image/picture.h"
#include "io/memory.h"

// Reads any kind of PNG, or reports why not. Free the picture either way.
bool read_png(const char *path, Picture *picture);
bool read_png_bytes(const char *name, const void *data, size_t size, Picture *picture);
// The same, but the size is judged from the header, before any memory is taken for pixels.
typedef bool (*SizeCheck)(const Picture *picture);
bool read_png_sized(const char *path, SizeCheck check_size, Picture *picture);
// The same, but always indexed, in a byte a pixel. See colour_index.h for direct colour.
bool read_png_indexed(const char *path, const MasterPalette *master, Picture *picture,
                      bool *has_own_palette);

// An indexed picture takes the first `entry_count` entries of its palette along.
bool encode_png(const Picture *picture, uint32_t entry_count, Bytes *file);
// For a picture too large to hold in direct colour.
typedef void (*RowPainter)(const void *scene, size_t y, Colour *row);
void encode_png_rows(size_t width, size_t height, RowPainter paint, const void *scene, Bytes *file);

bool has_png_signature(const uint8_t *data, size_t size);

#endif
