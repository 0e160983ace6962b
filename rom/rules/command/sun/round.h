// Once a round each grid of a side adds up its supply and demand, and its batteries take the
// surplus or make up the shortfall. If they cannot, its last buildings go without until the rest
// are fed.
#ifndef COMMAND_SUN_ROUND_H
#define COMMAND_SUN_ROUND_H

#include <stdint.h>

typedef enum {
    ROUND_OVER,
    ROUND_ADDING,
    ROUND_STORING,
    ROUND_FEEDING
} RoundPhase;

// For the side whose first slot this is.
void begin_round(uint8_t first);
// One phase, or part of the last. A round is over within half of TICKS_PER_ROUND steps.
void continue_round(void);

#endif
