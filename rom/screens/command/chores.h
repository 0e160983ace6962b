// Work that can wait for a frame with time to spare.
#ifndef COMMAND_CHORES_H
#define COMMAND_CHORES_H

#include <stdint.h>

// Does the next of the small jobs that come round in turn.
void chore_next(void);

// Does one job of up to three slices' length, if any is waiting, and returns whether it did.
uint8_t chore_long(void);

#endif
