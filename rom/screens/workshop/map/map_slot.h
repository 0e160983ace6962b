// The Workshop's map in its slot, for the list of slots, the editor and a match.
#ifndef SCREENS_WORKSHOP_MAP_SLOT_H
#define SCREENS_WORKSHOP_MAP_SLOT_H

#include <stdint.h>

#include "portable.h"

FAR_BEGIN(BANK_MAP_EDITOR)

// With the picture off, for it takes some frames. Fills map_draft, command.level and
// command.scenario, and returns the SlotState. Unless that is SLOT_FULL, they hold a new map.
uint8_t map_slot_load(void);

// Whether the loaded map may be played.
uint8_t map_slot_is_playable(void);

// Fill command.scenario and command.level from the loaded map again, as map_open and
// map_expand_row do.
void map_slot_open(void);
void map_slot_expand_row(uint8_t row);

FAR_END

// With the picture off. Spoils command.level.
void map_slot_save(void);

#endif
