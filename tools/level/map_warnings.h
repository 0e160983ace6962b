// What is legal in a map, but seldom meant.
#ifndef LEVEL_MAP_WARNINGS_H
#define LEVEL_MAP_WARNINGS_H

#include "level/grid.h"
#include "level/level.h"

// The grid must be sound, and each side must have its Keep.
void warn_of_map(const Level *level, const Grid *grid, Problems *problems);

#endif
