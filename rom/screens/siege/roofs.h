// What is indoors: the roof over each column, which follows play, and the room's hollows.
#ifndef SCREENS_SIEGE_ROOFS_H
#define SCREENS_SIEGE_ROOFS_H

#include <stdint.h>

#include "rules/siege/cells.h"

// By column, the row of the highest cell that stops sun and rain, or SIEGE_ROWS.
extern uint8_t roofs[SIEGE_COLUMNS];

// Air flashes as it is put indoors or out: from the first of these cells down to above the second.
extern uint8_t roofs_flash_top;
extern uint8_t roofs_flash_bottom;

// Finds the hollows of sketch_column in a fresh room. Roofed, they show the back wall; any other
// roofed cell only lies in shade. Up to 3,000 cycles.
void roofs_survey(void);

// Finds that column's roof in the sketch, and adds to its needs the cells that have changed sides.
void roofs_follow(void);

// Once a frame. True when the flash is over, which roofs_follow of its column then shows.
uint8_t roofs_flash_is_over(void);

#endif
