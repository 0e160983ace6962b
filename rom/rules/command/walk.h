// The only code that moves a unit, so the only code that must keep it out of walls.
#ifndef COMMAND_WALK_H
#define COMMAND_WALK_H

#include <stdint.h>

#define WALKERS_PER_SLICE 22

// Moves the units from `first`, WALKERS_PER_SLICE at most, one pace on each axis towards their
// step. The axes are tried in turn, so a unit slides along a wall and round a corner.
// Nothing stops one that is underground, but a flare stops every machine.
void walk_units(uint8_t first);

#endif
