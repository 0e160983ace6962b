// One source's light is flooded in a window round it, with a bit for each cell.
#ifndef COMMAND_SUN_WINDOW_H
#define COMMAND_SUN_WINDOW_H

#include "rules/command/sun/chores.h"

#define WINDOW (2 * LIGHT_REACH + 2) // cells each way, for a source of up to 2x2; at most 16
#define WINDOW_ROWS (WINDOW + 1)     // the last stays empty

// Each row is two bytes, with the leftmost cell lowest.
#define LIT_LOW CHORE_ROOM
#define LIT_HIGH (LIT_LOW + WINDOW_ROWS)
#define CLEAR_LOW (LIT_HIGH + WINDOW_ROWS) // light passes on from these
#define CLEAR_HIGH (CLEAR_LOW + WINDOW_ROWS)
#define WINDOW_BYTES (4 * WINDOW_ROWS)

// Either may be off the map.
#define WINDOW_LEFT command.flood.from_x
#define WINDOW_TOP command.flood.from_y

// Clear are grass, water, vents and the source, which is all that is lit so far. No light goes on
// from the window's rim, so that is not read.
void read_window(void);
void flood_window(void);
// Adds what is lit to CHORE_PLANE.
void stamp_window(void);

#endif
