// Keeps the rules to 20 ticks a second. Slices for which a frame has no time are owed to the next.
#ifndef COMMAND_PACE_H
#define COMMAND_PACE_H

#include <stdint.h>

#include "portable.h"

// Behind by this much, chores give way to the rules. By the second, no tile moves.
#define SLICES_BEHIND 5
#define SLICES_FAR_BEHIND 10
#define SLICES_OVERDUE 22      // chores all but stop, and units have no badges
#define SLICES_LONG_OVERDUE 33 // and scrolling slows
#define SLICES_NEARLY_LOST 160 // land is drawn in half the frames, lest the game slow

// The last resort, as it flickers: half the units are painted in each frame. Two views cost more,
// and would not catch up from as far behind as one.
#define SLICES_TO_THIN_ONE_VIEW 38
#define SLICES_TO_THIN_AFTER_FOG 80 // in one view: lifting it is costly, but soon over
#define SLICES_TO_THIN_TWO_VIEWS 18
#define SLICES_TO_THIN_AGAIN 4 // further behind: a quarter, and the marks in every other frame

extern uint8_t slices_owed;

FAR_BEGIN(BANK_COMMAND_RULES)

// After frame_submit: runs slices until none is owed, or the next frame has begun.
void pace_run_rules(void);

FAR_END

#endif
