// A room's way to and from its slot in battery RAM.
#ifndef SCREENS_WORKSHOP_ROOM_SLOT_H
#define SCREENS_WORKSHOP_ROOM_SLOT_H

#include "rules/siege/room.h"

// Returns a SlotState. Unless that is SLOT_FULL, the room is a new one. It takes some frames.
uint8_t room_slot_load(uint8_t slot, SiegeRoom *room);

// Saving is in two halves, each of which takes about a frame.
void room_slot_pack(const SiegeRoom *room);
void room_slot_save(uint8_t slot);

// Of any slot, the map's too.
void room_slot_erase(uint8_t slot);

#endif
