// What Select offers for the selection.
#ifndef COMMAND_MENU_H
#define COMMAND_MENU_H

#include <stdint.h>

#include "portable.h"

typedef enum {
    MENU_NONE,
    MENU_BUILD, // its items are BuildingKinds
    MENU_TRAIN, // UnitKinds, then cancelling
    MENU_SITE   // only cancelling
} MenuKind;

typedef struct {
    uint8_t kind;
    uint8_t first;  // the kind of the first item
    uint8_t priced; // items that are kinds
    uint8_t count;
} Menu;

extern Menu menu;

FAR_BEGIN(BANK_COMMAND_WORDS)

// Fills `menu` for the player's selection.
void menu_list(void);

FAR_END

#endif
