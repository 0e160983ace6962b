// From the draft to the CommandLevel that a match begins with.
#ifndef RULES_WORKSHOP_MAP_EXPORT_H
#define RULES_WORKSHOP_MAP_EXPORT_H

#include "rules/workshop/map/draft.h"

void map_export(CommandLevel *level);

// The same in steps that each fit a frame: the settings and starts, and then each row in turn.
void map_export_settings(CommandLevel *level);
void map_export_row(CommandLevel *level, uint8_t y);

#endif
