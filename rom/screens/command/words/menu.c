#include "screens/command/words/menu.h"

#include "screens/command/player.h"

Menu menu;

void menu_list(void) {
    static const BuildingInfo *info;
    menu.kind = MENU_NONE;
    menu.priced = 0;
    menu.count = 0;
    if (player.unit_kinds & KIND_BIT_WORKER) {
        menu.kind = MENU_BUILD;
        menu.first = BUILDING_HOUSE;
        menu.count = menu.priced = BUILDING_MINE - BUILDING_HOUSE;
    } else if (player.building != NO_PIECE) {
        info = command_buildings + command.pieces.kind[player.building];
        if (command.buildings.stage[SLOT_OF(player.building)] < STAGE_FINISHED) {
            menu.kind = MENU_SITE;
            menu.count = 1;
        } else if (info->trained_kinds) {
            menu.kind = MENU_TRAIN;
            menu.first = info->first_trained;
            menu.priced = info->trained_kinds;
            menu.count = menu.priced + 1;
        }
    }
}
