// The sights and sounds of Frontier's own events.
#ifndef COMMAND_FRONTIER_EVENTS_H
#define COMMAND_FRONTIER_EVENTS_H

#include <stdint.h>

// A FrontierEvent, at paint_x and paint_y.
void frontier_event_show(uint8_t event);

// For each tick: a march plays for as long as a camp is at war.
void frontier_music_tick(void);

#endif
