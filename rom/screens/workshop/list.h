// The Workshop's first page: a card for each slot.
#ifndef SCREENS_WORKSHOP_LIST_H
#define SCREENS_WORKSHOP_LIST_H

#include <stdint.h>

typedef enum {
    LIST_BACK,
    LIST_EDIT,
    LIST_PLAY // only a level that is valid
} ListChoice;

// Moves workshop_slot and erases slots until one of those is chosen. Begins and ends with the
// picture off.
uint8_t list_choose(void);

#endif
