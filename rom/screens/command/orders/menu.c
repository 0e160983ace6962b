#include "screens/command/orders/menu.h"

#include <string.h>

#include "screens/command/player.h"

// With the lamp, each of these three fills a page of the guide.
static const uint8_t FOR_WAR[] = {BUILDING_HOUSE, BUILDING_BARRACKS, BUILDING_TURRET, BUILDING_WALL,
                                  BUILDING_ARSENAL};
static const uint8_t FOR_POWER[] = {BUILDING_MIRROR, BUILDING_CABLE, BUILDING_BATTERY,
                                    BUILDING_STEAM_PLANT};
static const uint8_t FOR_PLENTY[] = {BUILDING_SHRINE, BUILDING_GEM_PIT, BUILDING_OIL_PUMP,
                                     BUILDING_BANNER, BUILDING_GARDEN};

static const uint8_t FOR_FRONTIER[] = {BUILDING_TENT,   BUILDING_LAID_MINE,   BUILDING_BARRACKS,
                                       BUILDING_TURRET, BUILDING_MIRROR,      BUILDING_BATTERY,
                                       BUILDING_CABLE,  BUILDING_STEAM_PLANT, BUILDING_ARSENAL,
                                       BUILDING_BANNER, BUILDING_GARDEN};

#define OFFER_ALL(list)                                                                            \
    (memcpy(menu.items + menu.count, list, sizeof list), menu.count += sizeof list)

Menu menu;

static void offer(uint8_t item) {
    menu.items[menu.count] = item;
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
    static uint8_t item, left;
    if (command.buildings.stage[SLOT_OF(player.building)] < STAGE_FINISHED) {
        offer(ITEM_CANCEL);
        return;
    }
    info = command_buildings + command.pieces.kind[player.building];
    item = ITEM_TRAIN + info->first_trained;
    for (left = info->trained_kinds; left; --left) {
        if (!IS_FRONTIER || item != ITEM_TRAIN + UNIT_CENTIPEDE) {
            offer(item);
        }
        ++item;
    }
    if (menu.count) {
        offer(ITEM_CANCEL);
    }
    if (IS_FRONTIER) {
        offer(ITEM_PULL_DOWN);
    }
}

static void list_buildings(void) {
    if (IS_FRONTIER) {
        OFFER_ALL(FOR_FRONTIER);
        return;
    }
    OFFER_ALL(FOR_WAR);
    if (command.level.options & MAP_POWER) {
        OFFER_ALL(FOR_POWER);
    }
    // A lamp is of use only where night hides things.
    if ((command.level.options & (MAP_SUN | MAP_NO_FOG)) == MAP_SUN) {
        offer(ITEM_BUILD + BUILDING_LAMP);
    }
    OFFER_ALL(FOR_PLENTY);
}

void menu_list(void) {
    menu.count = 0;
    if (player.building == NO_PIECE) {
        list_for_units();
    } else if (!HAS_PICKED_IDLE_KEEP) {
        list_for_building();
    }
    // Even with its mystic dead, a knot can be undone.
    if (!menu.count && has_knot() && !(player.unit_kinds & KIND_BIT(UNIT_WORKER))) {
        offer(ITEM_UNDO_KNOT);
    }
    // With no worker picked, the shikigami builds.
    if (!menu.count) {
        list_buildings();
    }
}

void menu_point_at(uint8_t choice) {
    player.choice = choice;
    player.what = menu.items[choice];
}

void menu_follow(void) {
    menu_list();
    for (player.choice = 0; player.choice < menu.count; ++player.choice) {
        if (menu.items[player.choice] == player.what) {
            return;
        }
    }
    player.mode = MODE_POINT;
    player.stale |= STALE_BAR;
}
