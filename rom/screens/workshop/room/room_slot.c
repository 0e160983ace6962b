#include "screens/workshop/room/room_slot.h"

#include "nes/save.h"
#include "rules/progress/slots.h"
#include "rules/workshop/room_draft.h"
#include "rules/workshop/room_record.h"

#define STAGE ((uint16_t)((uint8_t *)&staged - SAVE_RAM))

// It lies in battery RAM, so it is its own stage.
static struct {
    uint8_t head[RECORD_BODY];
    RoomRecord body;
} staged;

uint8_t room_slot_load(uint8_t slot, SiegeRoom *room) {
    uint8_t state = slot_load(slot, (uint8_t *)&staged.body);

    if (state == SLOT_FULL && !room_record_unpack(&staged.body, room)) {
        state = SLOT_DAMAGED;
    }
    if (state != SLOT_FULL) {
        room_draft_begin(room);
    }
    return state;
}

void room_slot_pack(const SiegeRoom *room) {
    room_record_pack(room, &staged.body);
}

void room_slot_save(uint8_t slot) {
    slot_save(slot, (uint8_t *)&staged.body, STAGE);
}

void room_slot_erase(uint8_t slot) {
    slot_erase(slot, STAGE);
}
