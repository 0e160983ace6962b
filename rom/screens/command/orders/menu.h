// What Select offers for the selection.
#ifndef COMMAND_MENU_H
#define COMMAND_MENU_H

#include <stdint.h>

#include "portable.h"

// An item is one of these, plus a BuildingKind, UnitKind or Spell where it needs one.
#define ITEM_BUILD 0x00
#define ITEM_TRAIN 0x20
#define ITEM_CAST 0x40
#define ITEM_UNDO_KNOT 0x60
#define ITEM_UNLOAD 0x80
#define ITEM_CANCEL 0xA0
#define ITEM_PULL_DOWN 0xC0
#define ITEM_WHAT_BITS 5
#define ITEM_WHAT_MASK ((1 << ITEM_WHAT_BITS) - 1)
#define ITEM_VERB(item) ((uint8_t)((item) & ~ITEM_WHAT_MASK))

#define MENU_ITEMS 15

typedef struct {
    uint8_t count; // never 0
    uint8_t items[MENU_ITEMS];
} Menu;

extern Menu menu;

void menu_point_at(uint8_t choice);

FAR_BEGIN(BANK_COMMAND_ORDERS)

// Fills `menu` for the player's selection.
void menu_list(void);

// The same for an open menu, whose list may have changed: the pointer keeps to its item, and if
// that has gone the menu closes.
void menu_follow(void);

FAR_END

#endif
