#include "nes/asset.h"

#include <string.h>

// In bank.s.
uint8_t swap_bank(uint8_t bank);

void asset_copy(void *to, const Asset *asset, uint16_t offset, uint16_t size) {
    const uint8_t callers_bank = swap_bank(asset->bank);
    memcpy(to, asset->bytes + offset, size);
    swap_bank(callers_bank);
}
