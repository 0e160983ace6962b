#include "rules/progress/slots.h"

#include "rules/workshop/map/record.h"
#include "rules/workshop/room_record.h"

// On the C stack, since each editor has its own use for all other RAM.
static void describe(Record *record, uint8_t slot) {
    if (slot == MAP_SLOT) {
        record->home = RECORD_WORKSHOP_MAP;
        record->length = MAP_RECORD_BYTES;
        record->version = MAP_RECORD_VERSION;
    } else {
        record->home = (uint16_t)(RECORD_WORKSHOP_ROOMS + slot * RECORD_WORKSHOP_ROOM_PITCH);
        record->length = ROOM_RECORD_BYTES;
        record->version = ROOM_RECORD_VERSION;
    }
}

uint8_t slot_load(uint8_t slot, uint8_t *body) {
    Record record;
    describe(&record, slot);
    record.body = body;
    if (records_load(&record)) {
        return SLOT_FULL;
    }
    return records_is_damaged(&record) ? SLOT_DAMAGED : SLOT_EMPTY;
}

void slot_save(uint8_t slot, uint8_t *body, uint16_t stage) {
    Record record;
    describe(&record, slot);
    record.body = body;
    record.stage = stage;
    records_save(&record);
}

// An erased slot holds a record with no body.
void slot_erase(uint8_t slot, uint16_t stage) {
    Record record;
    describe(&record, slot);
    record.body = &record;
    record.length = 0;
    record.stage = stage;
    records_save(&record);
}
