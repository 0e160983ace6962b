// Random maps of the kinds that trouble an opponent. Each has two shuffled starts, each with room
// to build and bamboo that it can reach. Unless the kind says otherwise, each also has a mine, and
// a way by land to the other.
#ifndef SUPPORT_COMMAND_LANDS_H
#define SUPPORT_COMMAND_LANDS_H

#include "rules/command/level.h"

#include <stdbool.h>
#include <stdio.h>

typedef enum {
    LAND_MAZE,    // corridors one or two cells wide
    LAND_ISLANDS, // no way by land
    LAND_CORNERS, // each Keep hard in a corner
    // The nearest mine is across water. A farther one can be reached, but for every fourth seed:
    // then none can, and there is rock for gem pits.
    LAND_MINE_OVER_WATER,
    LAND_ROUGH,
    LAND_KINDS
} LandKind;

extern const char *const LAND_NAMES[LAND_KINDS];

// Fills command.level, the same for the same kind and seed, and clears command.scenario.
void random_land(LandKind kind, unsigned seed);

// Whether one can walk from a start to beside the square of `size` cells at x,y.
bool start_reaches(const CommandLevel *map, int start, int x, int y, int size);

// Writes the terrain, starts and mines of a map that has not been started, as .map text.
void print_land(FILE *file, const CommandLevel *map);

#endif
