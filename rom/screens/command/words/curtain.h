// Blanks the phrases of one line of the bars while they are redrawn, so that old words never stand
// beside new. The line is the pen's, and is given again by its number.
#ifndef COMMAND_CURTAIN_H
#define COMMAND_CURTAIN_H

#include <stdint.h>

#include "portable.h"

// The tile after the last that it covers, or 0 while it is up.
extern uint8_t curtain_end;
IN_ZERO_PAGE("curtain_end")

// Counts the line's unsent tiles, and notes the phrases that they touch from a column onwards.
uint8_t curtain_measure(uint8_t first_column);

// Straight after that: covers those phrases too. Each of these queues up to a line of tiles.
void curtain_lower(uint8_t line);
void curtain_lift(uint8_t line);

#endif
