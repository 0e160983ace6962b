// Turns what the rules report into sights and sounds.
#ifndef COMMAND_EVENTS_H
#define COMMAND_EVENTS_H

#include <stdint.h>

// The piece last attacked on the players' side, or NO_PIECE.
extern uint8_t alarm_piece;

// Counts down from an attack that no view showed.
extern uint8_t alarm_ticks;

// The last to be destroyed.
extern uint8_t fallen_keep;

void events_open(void);

// Catches up with the rules. Call it after each frame's slices.
void events_read(void);

#endif
