// Putting a shelf of levels into a cartridge, in the place that its label marks.
#ifndef ROM_CARTRIDGE_H
#define ROM_CARTRIDGE_H

#include "io/memory.h"

#include <stdbool.h>

#define CARTRIDGE_ERASED 0xFF // what a shelf's unused room holds

// Each replaces a shelf in the cartridge read from `path`, or reports why not.
bool cartridge_install_rooms(const Bytes *shelf, const char *path, Bytes *cartridge);
bool cartridge_install_maps(const Bytes *shelf, const char *path, Bytes *cartridge);

#endif
