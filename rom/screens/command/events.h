// Turns what the rules report into sights and sounds.
#ifndef COMMAND_EVENTS_H
#define COMMAND_EVENTS_H

#include <stdint.h>

// The piece last attacked on the players' side, or NO_PIECE.
extern uint8_t alarm_piece;

// Whether that attack goes on, and no view has shown it.
extern uint8_t alarm_raised;

// The last to be destroyed.
extern uint8_t fallen_keep;

void events_open(void);

// Call it for each tick of the rules.
void events_tick(void);

// Catches up with the rules. Call it after each frame's slices.
void events_read(void);

#endif
