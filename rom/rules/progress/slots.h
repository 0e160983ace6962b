// The Workshop's records: four rooms and a map. See docs/saves.md.
#ifndef RULES_PROGRESS_SLOTS_H
#define RULES_PROGRESS_SLOTS_H

#include <stdint.h>

#include "portable.h"
#include "rules/progress/records.h"

#define ROOM_SLOTS 4
#define MAP_SLOT ROOM_SLOTS
#define SLOTS (MAP_SLOT + 1)

typedef enum {
    SLOT_EMPTY,
    SLOT_FULL,
    SLOT_DAMAGED
} SlotState;

FAR_BEGIN(BANK_CAMPAIGN)

// All follow records_open. Returns a SlotState, and fills the body only for SLOT_FULL.
uint8_t slot_load(uint8_t slot, uint8_t *body);

// `stage` is an offset in battery RAM with room for the body and RECORD_BODY bytes more. The body
// may already lie there, RECORD_BODY bytes in. It ends no frame.
void slot_save(uint8_t slot, uint8_t *body, uint16_t stage);
void slot_erase(uint8_t slot, uint16_t stage);

FAR_END

#endif
