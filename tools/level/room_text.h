// A Siege room from the text of a .room file.
#ifndef LEVEL_ROOM_TEXT_H
#define LEVEL_ROOM_TEXT_H

#include "level/level.h"
#include "level/settings.h"

extern const Keys ROOM_KEYS;

// Fills a zeroed level, which is sound only if no problem is added.
void read_room_text(const char *text, Level *level, Problems *problems);

#endif
