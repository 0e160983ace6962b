#include "rules/siege/cells.h"

#include "portable.h"

SHARED_TABLES_BEGIN
#define CELL_ROW(kind, letter, name, material, flags) flags,
const uint8_t siege_cell_flags[SIEGE_CELL_KINDS] = {SIEGE_CELL_TABLE};
#undef CELL_ROW
SHARED_TABLES_END

#define CELL_ROW(kind, letter, name, material, flags) material,
const uint8_t siege_cell_material[SIEGE_CELL_KINDS] = {SIEGE_CELL_TABLE};
#undef CELL_ROW

// Arithmetic stands in for comparisons, which cc65 refuses in a constant.
#define ALIGHT_KINDS (1UL << CELL_LANTERN | 1UL << CELL_LIT_KEG | 1UL << CELL_LIT_FUSE)
#define CELL_ROW(kind, letter, name, material, flags)                                              \
    (ALIGHT_KINDS >> kind & 1) * (CELL_GIVES_LIGHT | CELL_PASSES_LIGHT) |                          \
        (~(flags)&CELL_IS_SOLID) * CELL_PASSES_LIGHT,
const uint8_t siege_cell_optics[SIEGE_CELL_KINDS] = {SIEGE_CELL_TABLE};
