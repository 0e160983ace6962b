// Siege's rooms, numbered from 0 in the order they are played.
#ifndef SCREENS_SHELF_SHELF_H
#define SCREENS_SHELF_SHELF_H

#include "portable.h"
#include "rules/siege/shelf_format.h"

FAR_BEGIN(BANK_SHELF)
uint8_t shelf_count(void);
uint8_t shelf_packing(void);
// Whether `kohei pack` put its levels in place of the campaigns'.
#define shelf_is_packed() (shelf_packing() != PACKED_NOTHING)

// How many of a packed cartridge's maps come before this room. One past the last, it is all of
// them.
#ifdef BOARD_UNROM
#define shelf_maps_before(room) 0
#else
uint8_t shelf_maps_before(uint8_t room);
#endif

// Fills siege.room. This and the last two also take the numbers of the Workshop's room.
void shelf_load(uint8_t room);
uint8_t shelf_theme(uint8_t room);
uint8_t shelf_par(uint8_t room);

// Each writes at the text pen.
void shelf_put_name(uint8_t room);
void shelf_put_hint(uint8_t room);
FAR_END

#endif
