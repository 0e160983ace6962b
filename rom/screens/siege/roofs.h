// What is indoors: the roof over each column, which follows play, and the room's hollows.
#ifndef SCREENS_SIEGE_ROOFS_H
#define SCREENS_SIEGE_ROOFS_H

#include <stdint.h>

#include "rules/siege/cells.h"

// By column, the row of the highest cell that stops sun and rain, or SIEGE_ROWS.
extern uint8_t roofs[SIEGE_COLUMNS];

// Finds every roof afresh, and ends any flash. About 10,000 cycles.
void roofs_find(void);

// Finds a fresh room's hollows in one column. Up to 2,500 cycles.
void roofs_survey_column(uint8_t column);

// Whether a cell began in or under earth or stone. Roofed, it shows the back wall; any other roofed
// cell only lies in shade.
uint8_t roofs_is_hollow(uint8_t cell);

// Follows a changed cell, and marks the cells that it has put indoors or out.
void roofs_touch(uint8_t changed_cell);

// Those cells flash first. Call roofs_update once a frame to end it.
uint8_t roofs_is_flashing(uint8_t cell);
void roofs_update(void);

#endif
