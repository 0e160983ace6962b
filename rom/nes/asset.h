// Converted art and levels, wherever the linker put them. asset.inc defines them.
#ifndef NES_ASSET_H
#define NES_ASSET_H

#include <stdint.h>

typedef struct Asset {
    const uint8_t *bytes;
    uint16_t size;
    uint8_t bank;
} Asset;

// Copies part of an asset to RAM.
void asset_copy(void *to, const Asset *asset, uint16_t offset, uint16_t size);

// Unpacks an LZ4 asset into VRAM. Only with the picture off.
void asset_unpack(uint16_t address, const Asset *asset);

#endif
