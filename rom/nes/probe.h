// Bytes that tests and tool-assisted players read. Their names and meanings never change.
#ifndef NES_PROBE_H
#define NES_PROBE_H

#include <stdint.h>

#define OUTCOME_PLAYING 0
#define OUTCOME_WON 1
#define OUTCOME_LOST 2

extern uint8_t frames_done; // counted by frame_end
extern uint8_t ticks_done;  // Command ticks
extern uint8_t live_units;  // mobile units of both sides
extern uint8_t outcome;     // keeps won or lost for at least 30 frames

#endif
