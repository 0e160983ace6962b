// Sends a line of the bars so that a figure, or a store, changes in one frame.
#ifndef COMMAND_FIGURES_H
#define COMMAND_FIGURES_H

#include <stdint.h>

#include "portable.h"

// Added to the count, for a line that begins with the stores.
#define FIGURES_WITH_STORES 0x80

// After writing one store. Only its own tiles are then drawn again, and it counts as no rewording,
// which would make a figure further along the line blink behind the curtain.
void figures_settle_store(void);

FAR_BEGIN(BANK_TEXT)

// As text_send, but it never stops inside a figure or a store. It sends the rest of that too, or
// nothing at all if the beam or the queue leaves no room. It may report tiles waiting when the last
// has just gone.
uint8_t figures_send(uint8_t most_tiles);

FAR_END

#endif
