// Keeps the rules to 20 ticks a second. Slices for which a frame has no time are owed to the next.
#ifndef COMMAND_PACE_H
#define COMMAND_PACE_H

#include <stdint.h>

#include "portable.h"

// Behind by this much, chores give way to the rules. By the second, only half the units are
// painted in a frame, and by the third a quarter, with the marks in every other frame.
#define SLICES_BEHIND 5
#define SLICES_FAR_BEHIND 10
#define SLICES_FARTHEST_BEHIND 18
#define SLICES_OVERDUE 22      // chores all but stop
#define SLICES_LONG_OVERDUE 33 // and scrolling waits

extern uint8_t slices_owed;

FAR_BEGIN(BANK_COMMAND_RULES)

// After frame_submit: runs slices until none is owed, or the next frame has begun.
void pace_run_rules(void);

FAR_END

#endif
