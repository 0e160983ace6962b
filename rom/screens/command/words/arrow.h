// The arrow that shows a lone player what the guide is speaking of.
#ifndef COMMAND_ARROW_H
#define COMMAND_ARROW_H

#include <stdint.h>

#include "portable.h"

// What it points at: a piece, NO_PIECE, or with ARROW_PLACE a place in paces.
#define ARROW_PLACE 0xFE
extern uint8_t arrow_piece, arrow_x, arrow_y;

FAR_BEGIN(BANK_COMMAND_WORDS)

// Sets what paint_arrow needs, and returns its tile: the arrow is over the thing or, if that is out
// of view, at the nearest edge.
uint8_t arrow_aim(void);

FAR_END

#endif
