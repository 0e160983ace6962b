#include "io/compress.h"

#include <lz4hc.h>
#include <stdlib.h>

// The tightest level is slow on megabytes, and only what fits a cartridge needs it.
enum {
    LARGEST_CARTRIDGE_BYTES = 512 * 1024
};

Bytes compress_lz4(const Bytes *bytes) {
    const int level =
        bytes->size <= LARGEST_CARTRIDGE_BYTES ? LZ4HC_CLEVEL_MAX : LZ4HC_CLEVEL_DEFAULT;
    const int capacity = LZ4_compressBound((int)bytes->size);
    char *block = allocate((size_t)capacity, 1);
    void *state = allocate((size_t)LZ4_sizeofStateHC(), 1);
    // With its state supplied and room for the worst case, this cannot fail.
    const int size = LZ4_compress_HC_extStateHC(state, (const char *)bytes->data, block,
                                                (int)bytes->size, capacity, level);
    free(state);
    return (Bytes){(uint8_t *)block, (size_t)size, (size_t)capacity};
}

void outputs_add_lz4(Outputs *outputs, const char *path, const Bytes *bytes) {
    Bytes block = compress_lz4(bytes);
    outputs_take(outputs, path, &block);
}
