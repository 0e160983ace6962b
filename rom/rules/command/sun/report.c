// A grid's numbers, for the status bar and the opponent.
#include "rules/command/sun/load.h"
#include "rules/command/sun/sun.h"

GridReport grid_report;

static uint8_t grid, amount;

static void clear_report(void) {
    grid_report.supply = grid_report.demand = 0;
    grid_report.charge = grid_report.capacity = 0;
}

static void add_building_to_report(void) {
    amount = BUILDING_KIND(load_slot);
    if (amount == BUILDING_BATTERY) {
        amount = BATTERY_CHARGE(load_slot);
        grid_report.charge += amount;
        grid_report.capacity += BATTERY_CAPACITY;
    } else if (amount == BUILDING_MIRROR || amount == BUILDING_STEAM_PLANT) {
        amount = supply_of_building();
        grid_report.supply += amount;
    } else {
        amount = demand_of_building();
        grid_report.demand += amount;
    }
}

// load_slot is any of the side's.
static uint8_t report_members(void) {
    static uint8_t left;

    load_slot &= SECOND_SIDE_BIT;
    for (left = BUILDINGS_PER_SIDE; left; --left, ++load_slot) {
        if ((POWER.grid[load_slot] & GRID_MASK) == grid && BUILDING_KIND(load_slot) &&
            command.buildings.stage[load_slot] == STAGE_FINISHED) {
            add_building_to_report();
        }
    }
    return 1;
}

uint8_t report_grid(uint8_t building) {
    clear_report();
    load_slot = SLOT_OF(building);
    if (!HAS_POWER || building < MAX_UNITS || (load_slot & GRID_MASK) >= BUILDINGS_PER_SIDE ||
        command.buildings.stage[load_slot] != STAGE_FINISHED) {
        return 0;
    }
    grid = POWER.grid[load_slot] & GRID_MASK;
    if (grid >= UNTRACED) {
        grid_report.demand = demand_of_building();
        return 0;
    }
    return report_members();
}

uint8_t report_main_grid(uint8_t side) {
    clear_report();
    load_slot = FIRST_UNIT(side);
    grid = POWER.main_grid[side];
    return HAS_POWER && grid != NO_GRID && report_members();
}
