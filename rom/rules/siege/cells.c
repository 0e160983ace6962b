#include "rules/siege/cells.h"

#include "portable.h"

#define FLAGS(kind, letter, name, material, flags) flags,
#define MATERIAL(kind, letter, name, material, flags) material,

SHARED_TABLES_BEGIN
const uint8_t siege_cell_flags[SIEGE_CELL_KINDS] = {SIEGE_CELL_TABLE(FLAGS)};
SHARED_TABLES_END

const uint8_t siege_cell_material[SIEGE_CELL_KINDS] = {SIEGE_CELL_TABLE(MATERIAL)};
