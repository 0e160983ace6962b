// The editor's tabs, and what each offers: terrain, or things, as the draft's cells hold them.
#ifndef SCREENS_WORKSHOP_MAP_STOCK_H
#define SCREENS_WORKSHOP_MAP_STOCK_H

#include <stdint.h>

typedef enum {
    MAP_TAB_LAND,
    MAP_TAB_BLUE_MEN,
    MAP_TAB_BLUE_BUILDINGS,
    MAP_TAB_RED_MEN,
    MAP_TAB_RED_BUILDINGS,
    MAP_TAB_SETTINGS,
    MAP_TABS
} MapTab;

// Tells the bench of the tabs.
void stock_open(void);

// Of the bench's tab, which is not the settings.
uint8_t stock_item(uint8_t number);

// Turns the bench to an item.
void stock_choose(uint8_t item);

#endif
