// How each kind of cell is drawn, and what it is to its neighbours.
#ifndef SCREENS_SIEGE_KINDS_H
#define SCREENS_SIEGE_KINDS_H

#include <stdint.h>

#include "screens/siege/sketch.h"

// Kinds that look alike to their neighbours. The top bit is SKETCH_NEED_SELF's.
#define FAMILY_SOIL 0x01
#define FAMILY_ROCK 0x02
#define FAMILY_WALL 0x04
#define FAMILY_WOOD 0x08
#define FAMILY_WET 0x10
#define FAMILY_OPEN 0x20
#define FAMILY_CORD 0x40
extern const uint8_t kind_families[SKETCH_KINDS];

// The LOOK_ of each, before it is suited to its place.
extern const uint8_t kind_looks[SKETCH_KINDS];

// The families that its look runs into without an edge, or 0 if it is not a joined look.
extern const uint8_t kind_joins[SKETCH_KINDS];

#endif
