// Rooms in the form that a cartridge stores, and putting them into one.
#ifndef ROM_SHELF_H
#define ROM_SHELF_H

#include "level/level.h"

// Appends the head and the rooms of rules/siege/shelf_format.h.
void shelf_encode(const Level *rooms, size_t count, bool is_packed, Bytes *shelf);
// Replaces the shelf in the cartridge read from `path`, or reports why not.
bool shelf_install(const Bytes *shelf, const char *path, Bytes *cartridge);

#endif
