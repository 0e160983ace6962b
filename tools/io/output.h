// All-or-nothing output. A run gathers its files in memory, and they replace the old ones only
// when every one of them is safely on disk.
#ifndef IO_OUTPUT_H
#define IO_OUTPUT_H

#include "io/memory.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct Output Output;

// Start from {0}.
typedef struct {
    Output *files;
    size_t count;
} Outputs;

// Copies both path and data. A NULL path, as of an option that was not given, adds nothing.
void outputs_add(Outputs *outputs, const char *path, const void *data, size_t size);
// The same, but takes the bytes over and leaves them empty.
void outputs_take(Outputs *outputs, const char *path, Bytes *bytes);
// Whether both exist and are one file, however each is spelled.
bool is_same_file(const char *path, const char *other_path);
// Whether the output is another file than the input; reports it if not.
bool outputs_spare(const char *output, const char *input);
// The same for all those added so far.
bool outputs_all_spare(const Outputs *outputs, const char *input);
// Writes every file, or reports why not. Refuses to write over an input.
bool outputs_commit(Outputs *outputs, char *const *inputs, size_t input_count);
void outputs_free(Outputs *outputs);

#endif
