// What stands on the province map: flags, fires, the sapper and a marker for each room.
#ifndef SCREENS_CAMPAIGN_MAP_SPRITES_H
#define SCREENS_CAMPAIGN_MAP_SPRITES_H

#include <stdint.h>

#include "rules/progress/progress.h"

// Of each room, kept by map_survey because they are slow to find.
extern uint8_t map_states[PROGRESS_ROOM_LIMIT];
extern uint8_t map_themes[PROGRESS_ROOM_LIMIT];

// With the picture off.
void map_survey(void);

// Puts the flags and fires, and the sapper, who walks toward campaign_room's fortress.
void map_draw_province(void);
// Then puts the room markers and the password.
void map_draw_panel(void);

#endif
