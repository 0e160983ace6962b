// Rooms in the form that a cartridge stores.
#ifndef ROM_SHELF_H
#define ROM_SHELF_H

#include "level/level.h"

// Appends the head and the rooms of rules/siege/shelf_format.h.
// `maps_before` is read only for PACKED_WITH_MAPS, and then has count + 1 entries.
void shelf_encode(const Level *rooms, size_t count, uint8_t packing, const uint8_t *maps_before,
                  Bytes *shelf);

#endif
