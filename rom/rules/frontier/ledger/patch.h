// Changes to the ledger's body, which take effect together or not at all.
#ifndef FRONTIER_PATCH_H
#define FRONTIER_PATCH_H

#include "rules/frontier/ledger/ledger.h"

// Makes a sound ledger of zeros, whatever was there.
void patch_format(void);

// Up to PATCH_BYTES different bytes may be put between these two.
void patch_begin(void);
void patch_commit(void);
void patch_put(const uint8_t *byte, uint8_t value);

#endif
