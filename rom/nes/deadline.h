// Tells work that can wait when the frame is nearly over. UNROM has no timer, so the sample
// channel plays a stretch of silence, and the deadline is its end.
#ifndef NES_DEADLINE_H
#define NES_DEADLINE_H

#include <stdint.h>

// Only straight after frame_end: a sample that still played at the next would upset the pads.
void deadline_start(void);

// Whether a job of 3,000 cycles may still begin. Never in a frame without deadline_start.
uint8_t deadline_ahead(void);

#endif
