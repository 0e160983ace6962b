// What Select offers for the selection.
#ifndef COMMAND_MENU_H
#define COMMAND_MENU_H

#include <stdint.h>

#include "portable.h"

// An item is one of these, plus a BuildingKind, UnitKind or Spell where it needs one.
#define ITEM_BUILD 0x00
#define ITEM_TRAIN 0x10
#define ITEM_CAST 0x20
#define ITEM_UNDO_KNOT 0x30
#define ITEM_UNLOAD 0x40
#define ITEM_CANCEL 0x50
#define ITEM_WHAT_MASK 0x0F
#define ITEM_VERB(item) ((uint8_t)((item) & ~ITEM_WHAT_MASK))

#define MENU_ITEMS 10

typedef struct {
    uint8_t count; // never 0
    uint8_t items[MENU_ITEMS];
} Menu;

extern Menu menu;

FAR_BEGIN(BANK_COMMAND_ORDERS)

// Fills `menu` for the player's selection, and keeps player.choice within it.
void menu_list(void);

FAR_END

#endif
