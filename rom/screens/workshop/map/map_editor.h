// The Workshop's map editor, as the list of slots meets it.
#ifndef SCREENS_WORKSHOP_MAP_EDITOR_H
#define SCREENS_WORKSHOP_MAP_EDITOR_H

#include <stdint.h>

#include "portable.h"

FAR_BEGIN(BANK_MAP_EDITOR)

// Fills command.level from the map's slot, and returns its SlotState. Unless that is SLOT_FULL,
// it is a new map.
uint8_t map_editor_load(void);

// Whether the loaded map may be played.
uint8_t map_editor_is_valid(void);

// Follows overlay_clear. Loads the map, edits it and saves it, and returns BENCH_LEAVE, or
// BENCH_TEST if it is valid. Begins and ends with the picture off.
uint8_t map_editor_edit(void);

// Follows overlay_clear. Plays the saved map until it is won, lost or left, and returns with the
// picture off.
void map_editor_play(void);

FAR_END

#endif
