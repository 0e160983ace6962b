// Maps in the form that a cartridge stores.
#ifndef ROM_MAP_SHELF_H
#define ROM_MAP_SHELF_H

#include "level/level.h"

// Appends the head and the maps of rules/command/map_shelf_format.h. The last `mission_count` of
// them are the campaign.
void map_shelf_encode(const Level *maps, size_t count, size_t mission_count, Bytes *shelf);

#endif
