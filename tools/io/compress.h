// Compression that the cartridge can undo.
#ifndef IO_COMPRESS_H
#define IO_COMPRESS_H

#include "io/memory.h"
#include "io/output.h"

// One raw LZ4 block, with no header or length.
Bytes compress_lz4(const Bytes *bytes);
void outputs_add_lz4(Outputs *outputs, const char *path, const Bytes *bytes);

#endif
