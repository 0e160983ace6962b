// A Command map from the text of a .map file.
#ifndef LEVEL_MAP_TEXT_H
#define LEVEL_MAP_TEXT_H

#include "level/level.h"
#include "level/settings.h"

extern const Keys MAP_KEYS;

// Fills a zeroed level, which is sound only if no problem is added.
void read_map_text(const char *text, Level *level, Problems *problems);

#endif
