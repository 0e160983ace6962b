// Where the easel's two halves, its cells and its sprites, agree to put things.
#ifndef SCREENS_SIEGE_EASEL_LAYOUT_H
#define SCREENS_SIEGE_EASEL_LAYOUT_H

#include "rules/siege/cells.h"

// The tray's pictures are in every second cell from the first.
#define TRAY_ROWS 2
#define TRAY_CELLS (TRAY_ROWS * SIEGE_COLUMNS)
#define TRAY_FIRST_CELL 1

// The chosen picture again, in the bar. In tiles.
#define BADGE_COLUMN 28
#define BADGE_ROW 2

// The sprite of the cursor's top left corner, past all of Siege's own.
#define CURSOR_TILE 0xFF

#endif
