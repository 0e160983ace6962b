#include "screens/command/orders/menu.h"

#include <string.h>

#include "screens/command/player.h"

static const uint8_t BUILDINGS[MENU_ITEMS] = {
    BUILDING_HOUSE,  BUILDING_BARRACKS, BUILDING_TURRET,   BUILDING_WALL,   BUILDING_ARSENAL,
    BUILDING_SHRINE, BUILDING_GEM_PIT,  BUILDING_OIL_PUMP, BUILDING_BANNER, BUILDING_GARDEN};

Menu menu;

static void offer(uint8_t item) {
    static uint8_t value;
    value = item;
    menu.items[menu.count] = value;
    ++menu.count;
}

static uint8_t has_knot(void) {
    return command.magic.knot.phase == KNOT_TIED && command.magic.knot.side == player.side;
}

// Undoing a knot comes first: there is little time for it.
static void list_for_units(void) {
    if (player.unit_kinds & KIND_BIT(UNIT_MYSTIC)) {
        if (has_knot()) {
            offer(ITEM_UNDO_KNOT);
        }
        offer(ITEM_CAST + SPELL_MIASMA);
        offer(ITEM_CAST + SPELL_SPORES);
        if (!has_knot()) {
            offer(ITEM_CAST + SPELL_KNOT);
        }
    }
    if (player.unit_kinds & KIND_BIT(UNIT_CENTIPEDE)) {
        offer(ITEM_UNLOAD);
    }
}

static void list_for_building(void) {
    static const BuildingInfo *info;
    static uint8_t kind;
    if (command.buildings.stage[SLOT_OF(player.building)] < STAGE_FINISHED) {
        offer(ITEM_CANCEL);
        return;
    }
    info = command_buildings + command.pieces.kind[player.building];
    for (kind = 0; kind < info->trained_kinds; ++kind) {
        offer(ITEM_TRAIN + info->first_trained + kind);
    }
    if (kind) {
        offer(ITEM_CANCEL);
    }
}

void menu_list(void) {
    menu.count = 0;
    if (player.building != NO_PIECE) {
        list_for_building();
    } else {
        list_for_units();
    }
    // Even with its mystic dead, a knot can be undone.
    if (!menu.count && has_knot() && !player.unit_count) {
        offer(ITEM_UNDO_KNOT);
    }
    // With no worker picked, the shikigami builds.
    if (!menu.count) {
        memcpy(menu.items, BUILDINGS, MENU_ITEMS);
        menu.count = MENU_ITEMS;
    }
    if (player.choice >= menu.count) {
        player.choice = 0;
    }
}
