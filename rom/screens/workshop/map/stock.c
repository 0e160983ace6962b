#include "screens/workshop/map/stock.h"

#include <string.h>

#include "rules/workshop/map/draft.h"
#include "screens/workshop/bench.h"
#include "screens/workshop/map/settings.h"

#define LAND_ITEMS (TERRAIN_WALL + 2) // with the mine and the start
#define MEN_ITEMS (UNIT_KINDS - 1)
#define BUILDING_ITEMS (DRAFT_BUILDING_KINDS - 2) // without the mine

void stock_open(void) {
    static const uint8_t ITEMS[MAP_TABS] = {LAND_ITEMS, MEN_ITEMS,      BUILDING_ITEMS,
                                            MEN_ITEMS,  BUILDING_ITEMS, MAP_SETTINGS};
    bench.tabs = MAP_TABS;
    memcpy(bench.things, ITEMS, sizeof ITEMS);
}

uint8_t stock_item(uint8_t number) {
    static uint8_t kind, side;
    kind = number;
    if (bench.tab == MAP_TAB_LAND) {
        return kind < TERRAIN_WALL ? kind : kind == TERRAIN_WALL ? THING_MINE : THING_START;
    }
    ++kind;
    side = bench.tab >= MAP_TAB_RED_MEN ? PLACE_SECOND_SIDE : 0;
    if (bench.tab == MAP_TAB_BLUE_MEN || bench.tab == MAP_TAB_RED_MEN) {
        return IS_THING | side | kind;
    }
    if (kind >= BUILDING_MINE) {
        ++kind;
    }
    if (kind == BUILDING_WALL) {
        return side ? TERRAIN_SECOND_WALL : TERRAIN_WALL;
    }
    return IS_THING | PLACE_BUILDING | side | kind;
}

void stock_choose(uint8_t item) {
    for (bench.tab = 0;; ++bench.tab) {
        for (bench.thing = 0; bench.thing < bench.things[bench.tab]; ++bench.thing) {
            if (stock_item(bench.thing) == item) {
                return;
            }
        }
    }
}
