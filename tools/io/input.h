// Reading input files. A failure is reported here, so the caller only has to stop.
#ifndef IO_INPUT_H
#define IO_INPUT_H

#include "io/memory.h"

#include <stdbool.h>
#include <stdio.h>

enum {
    KILOBYTE = 1024,
    MAX_TEXT_BYTES = 4 * KILOBYTE * KILOBYTE
};

// Returns NULL if the path is missing, unreadable or a folder.
FILE *input_open(const char *path);
// Fills an empty `bytes` with a whole file of at most `limit` bytes.
bool input_read(const char *path, size_t limit, Bytes *bytes);
// Returns a text file without its byte order mark, NUL-ended, for the caller to free; or NULL.
char *input_read_text(const char *path);

// The extension includes its dot, and matches in either case.
bool has_extension(const char *path, const char *extension);

#endif
