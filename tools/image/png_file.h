// PNG files, through libpng.
#ifndef IMAGE_PNG_FILE_H
#define IMAGE_PNG_FILE_H

#include "image/picture.h"
#include "io/memory.h"

// Reads any kind of PNG, or reports why not. Free the picture either way.
bool read_png(const char *path, Picture *picture);
bool read_png_bytes(const char *name, const void *data, size_t size, Picture *picture);
// An indexed picture takes the first `entry_count` entries of its palette along.
bool encode_png(const Picture *picture, uint32_t entry_count, Bytes *file);

bool has_png_signature(const uint8_t *data, size_t size);

#endif
