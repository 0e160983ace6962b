#include "rules/command/sun/load.h"

#include "rules/command/sun/sun.h"

#define HOURS_A_STEP 16

// From sunrise.
static const uint8_t MIRROR_SUPPLY[256 / HOURS_A_STEP] = {2, 3, 4, 5, 6, 6, 6, 5, 4, 3, 2};

uint8_t load_slot;

static uint8_t kind;

uint8_t supply_of_building(void) {
    if (IS_FLARING) {
        return 0;
    }
    kind = BUILDING_KIND(load_slot);
    if (kind != BUILDING_MIRROR) {
        return kind == BUILDING_STEAM_PLANT ? PLANT_SUPPLY : 0;
    }
    kind = HOUR_NOON / HOURS_A_STEP;
    if (command.level.options & MAP_SUN) {
        kind = command.sun.hour / HOURS_A_STEP;
    }
    return MIRROR_SUPPLY[kind];
}

uint8_t demand_of_building(void) {
    kind = BUILDING_KIND(load_slot);
    if (kind == BUILDING_TURRET) {
        return TURRET_DEMAND;
    }
    if (kind == BUILDING_LAMP && command.sun.hour >= HOUR_LAMPS) {
        return LAMP_DEMAND;
    }
    return IS_MAKING_TANK(load_slot) ? TANK_DEMAND : 0;
}
