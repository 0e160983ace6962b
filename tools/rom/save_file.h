// A .sav file, which is the cartridge's battery RAM, and the Workshop's levels in it.
#ifndef ROM_SAVE_FILE_H
#define ROM_SAVE_FILE_H

#include "level/level.h"
#include "rules/progress/slots.h"

// {0} is a save with nothing in it.
typedef struct {
    uint8_t bytes[BATTERY_SIZE];
} SaveFile;

// Returns false, without a word, unless there are BATTERY_SIZE bytes. Any such bytes are safe.
bool save_from_bytes(const uint8_t *bytes, size_t size, SaveFile *save);

// Each first finishes a write that a power cut interrupted, as the cartridge does at reset.
// Only for SLOT_FULL is there a level, which is named after its slot and may be unfinished.
SlotState save_read_slot(SaveFile *save, uint8_t slot, Level *level);
// For a level of the slot's kind that `check` accepts, and of which save_obstacle says nothing.
void save_write_slot(SaveFile *save, uint8_t slot, const Level *level);

// What a slot cannot hold, and without which this would be another level; or NULL.
const char *save_obstacle(const Level *level);
// Why the level just read from a slot cannot be played, or NULL.
const char *save_flaw(const Level *level);

#endif
