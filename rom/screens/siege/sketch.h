// The room as the picture shows it. It follows the rules' cells a column at a time, and all
// painting is from it, so the picture is always of one whole room.
#ifndef SCREENS_SIEGE_SKETCH_H
#define SCREENS_SIEGE_SKETCH_H

#include <stdint.h>

#include "portable.h"
#include "rules/siege/cells.h"

#define SKETCH_OPEN_EXIT SIEGE_CELL_KINDS
#define SKETCH_KINDS (SIEGE_CELL_KINDS + 1)

// A cell is a kind, this bit if it began in or under earth or stone, and its palette on top.
#define SKETCH_HOLLOW 0x20
extern uint8_t sketch[SIEGE_CELLS];

// The column that the calls below follow, and that column.h paints.
extern uint8_t sketch_column;
IN_ZERO_PAGE("sketch_column")

// By row, why that column must be painted: this bit, or the families that have come or gone within
// a row of it.
#define SKETCH_NEED_SELF 0x80
extern uint8_t sketch_needs[SIEGE_ROWS];

// Each adds to the needs. The first copies the kinds; the second makes it hollow from a cell down.
void sketch_follow(void);
void sketch_hollow(uint8_t first_cell);

#endif
