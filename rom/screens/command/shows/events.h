// Turns what the rules report into sights and sounds, for those who can see them.
#ifndef COMMAND_EVENTS_H
#define COMMAND_EVENTS_H

#include <stdint.h>

#include "rules/command/level.h"

// By side: the piece last attacked, and the ticks for which that is still news.
extern uint8_t alarm_piece[COMMAND_SIDES];
extern uint8_t alarm_ticks[COMMAND_SIDES];

// Whether the first side is under an attack that no view has shown.
extern uint8_t alarm_raised;

// The last Keep to be destroyed, and the last of the first side's wards to die.
extern uint8_t fallen_keep, fallen_ward;

void events_open(void);

// Call it for each tick of the rules.
void events_tick(void);

// Catches up with the rules, once a frame.
void events_read(void);

#endif
