; The grid of rules/siege/cells.h, for assembly.

COLUMNS   = 16
ROWS      = 13
KIND_MASK = $1F
