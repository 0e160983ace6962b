// The Workshop: its list of slots, and the way from there to each editor and to play.
#ifndef SCREENS_WORKSHOP_SCREEN_H
#define SCREENS_WORKSHOP_SCREEN_H

#include <stdint.h>

#include "portable.h"

typedef enum {
    WORKSHOP_BUSY, // between pages, or in play
    WORKSHOP_LIST,
    WORKSHOP_ASKING, // whether to erase
    WORKSHOP_ROOM_EDITOR
} WorkshopPage;

// What the Workshop leaves to its caller, since play needs all of the CPU's stack.
typedef enum {
    ERRAND_OPEN,
    ERRAND_TEST_ROOM,
    ERRAND_PLAY_ROOM,
    ERRAND_EDIT_MAP,
    ERRAND_PLAY_MAP,
    ERRAND_LEAVE
} WorkshopErrand;

extern uint8_t workshop_page; // the one that reads the pad
extern uint8_t workshop_slot;

FAR_BEGIN(BANK_WORKSHOP)
// Goes on from one errand to the next, for which it has cleared the modes' RAM. Begins and ends
// with the picture off.
uint8_t workshop_after(uint8_t errand);
FAR_END

#endif
