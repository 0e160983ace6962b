#include "rules/siege/cells.h"

#include "portable.h"

SHARED_TABLES_BEGIN
#define CELL_ROW(kind, letter, name, material, flags) flags,
const uint8_t siege_cell_flags[SIEGE_CELL_KINDS] = {SIEGE_CELL_TABLE};
#undef CELL_ROW
SHARED_TABLES_END

#define CELL_ROW(kind, letter, name, material, flags) material,
const uint8_t siege_cell_material[SIEGE_CELL_KINDS] = {SIEGE_CELL_TABLE};
