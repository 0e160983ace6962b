// Work that touches nothing of the picture, and can wait for a frame with time to spare.
#ifndef COMMAND_CHORES_H
#define COMMAND_CHORES_H

#include <stdint.h>

// Mends one thing that is stale for the player in front, and returns whether there was any.
uint8_t chore_stale(void);

// Does the next of the small jobs that come round in turn.
void chore_next(void);

#endif
