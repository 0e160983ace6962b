// Going through the pieces that a spell touches.
#ifndef COMMAND_WORLD_CIRCLE_H
#define COMMAND_WORLD_CIRCLE_H

#include <stdint.h>

// Draws a circle round the focus, for the pieces from box.first up to box.end.
void draw_circle(uint8_t radius);

// The next piece that touches it and is not inside anything, or NO_PIECE.
uint8_t next_in_circle(void);

#endif
