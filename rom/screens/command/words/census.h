// What a lone player has, counted a little at a time. Only for this folder.
#ifndef COMMAND_CENSUS_H
#define COMMAND_CENSUS_H

#include <stdint.h>

#define CENSUS_PARTS 8

typedef struct {
    uint8_t workers, miners, cutters, builders, soldiers;
    // Pieces, or NO_PIECE. The mine is the nearest to the Keep that is known and not spent.
    uint8_t worker, barracks, site, mine;
    uint8_t attacker;  // a soldier who fights, or is on his way to
    uint8_t unpowered; // a turret or an arsenal
} Census;

// Whole from the last part until the first is taken again.
extern Census census;

void census_take(uint8_t part);

#endif
