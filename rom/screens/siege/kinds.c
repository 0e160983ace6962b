#include "screens/siege/kinds.h"

#include "screens/siege/sheets.h"

// In the order of the CELL_ kinds: look, family, and the families a joined look runs into.
// clang-format off
#define KINDS \
    KIND(LOOK_BACK_WALL, FAMILY_OPEN,               FAMILY_OPEN | FAMILY_WET) /* air */ \
    KIND(LOOK_BEDROCK,   FAMILY_ROCK,               FAMILY_ROCK) \
    KIND(LOOK_EARTH,     FAMILY_SOIL,               FAMILY_SOIL | FAMILY_ROCK) \
    KIND(LOOK_TIMBER,    FAMILY_WOOD,               0) \
    KIND(LOOK_MASONRY,   FAMILY_WALL,               FAMILY_WALL) \
    KIND(LOOK_LADDER,    FAMILY_OPEN,               0) \
    KIND(LOOK_SPIKES,    FAMILY_OPEN,               0) \
    KIND(LOOK_WATER,     FAMILY_WET,                0) \
    KIND(LOOK_EXIT,      FAMILY_OPEN,               0) \
    KIND(LOOK_PRIZE,     FAMILY_OPEN,               0) \
    KIND(LOOK_TARGET,    0,                         0) \
    KIND(LOOK_POWDER,    0,                         0) \
    KIND(LOOK_RUBBLE,    0,                         0) \
    KIND(LOOK_LANTERN,   FAMILY_OPEN,               0) \
    KIND(LOOK_BLOCK,     0,                         0) \
    KIND(LOOK_KEG,       FAMILY_OPEN | FAMILY_CORD, 0) \
    KIND(LOOK_KEG,       FAMILY_OPEN | FAMILY_CORD, 0) /* lit */ \
    KIND(LOOK_FUSE,      FAMILY_OPEN | FAMILY_CORD, 0) \
    KIND(LOOK_FUSE,      FAMILY_OPEN | FAMILY_CORD, 0) /* lit */ \
    KIND(LOOK_CRACKED,   FAMILY_WALL,               0) /* shaking */ \
    KIND(LOOK_CRACKED,   FAMILY_OPEN | FAMILY_WALL, 0) /* falling */ \
    KIND(LOOK_RUBBLE,    0,                         0) /* over the exit */ \
    KIND(LOOK_RUBBLE,    0,                         0) /* over the prize */ \
    KIND(LOOK_BLOCK,     0,                         0) /* in water */ \
    KIND(LOOK_SNUFFED,   FAMILY_OPEN,               0) \
    KIND(LOOK_OPEN_EXIT, FAMILY_OPEN,               0) /* SKETCH_OPEN_EXIT */

#define KIND(look, family, joins) look,
const uint8_t kind_looks[SKETCH_KINDS] = {KINDS};
#undef KIND
#define KIND(look, family, joins) family,
const uint8_t kind_families[SKETCH_KINDS] = {KINDS};
#undef KIND
#define KIND(look, family, joins) joins,
const uint8_t kind_joins[SKETCH_KINDS] = {KINDS};
// clang-format on
