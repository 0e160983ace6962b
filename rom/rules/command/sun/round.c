#include "rules/command/sun/round.h"

#include <string.h>

#include "rules/command/sun/chores.h"
#include "rules/command/sun/load.h"

// A balance is unsigned, and this is its zero.
#define EVEN (BUILDINGS_PER_SIDE * TANK_DEMAND)
#define SWITCHES_A_STEP 2
#define WORK_PASS 26
#define WORK_LOAD 6
#define WORK_SWITCH 30

#define SUPPLIES 0x01
#define CONSUMES 0x02

// By BuildingKind.
static const uint8_t ROLES[BUILDING_KINDS] = {0, 0, 0, 0, CONSUMES, 0,        CONSUMES, 0,       0,
                                              0, 0, 0, 0, SUPPLIES, SUPPLIES, 0,        CONSUMES};

static uint8_t end, grid, amount, balance, role;

void begin_round(uint8_t first) {
    POWER.round_slot = first + BUILDINGS_PER_SIDE;
    POWER.round_phase = HAS_POWER ? ROUND_ADDING : ROUND_FEEDING;
}

// Returns whether the building is finished and on a grid, whose balance it then reads.
static uint8_t find_grid(void) {
    slice_work += WORK_LOAD;
    grid = POWER.grid[load_slot] & GRID_MASK;
    if (grid >= BUILDINGS_PER_SIDE || command.buildings.stage[load_slot] != STAGE_FINISHED) {
        return 0;
    }
    balance = POWER.balance[grid];
    return 1;
}

static void add_up(void) {
    memset(POWER.balance, EVEN, sizeof POWER.balance);
    do {
        --load_slot;
        role = BUILDING_KIND(load_slot);
        role = ROLES[role];
        if (role && find_grid()) {
            if (role == CONSUMES) {
                amount = demand_of_building();
                balance -= amount;
            } else {
                amount = supply_of_building();
                balance += amount;
                if (balance < amount) {
                    balance = UINT8_MAX;
                }
            }
            POWER.balance[grid] = balance;
        }
    } while (load_slot != end);
}

static void charge_or_drain(void) {
    static uint8_t charge;

    charge = BATTERY_CHARGE(load_slot);
    if (balance >= EVEN) {
        amount = BATTERY_CAPACITY;
        amount -= charge;
        if ((uint8_t)(balance - EVEN) < amount) {
            amount = balance - EVEN;
        }
        charge += amount;
        balance -= amount;
    } else {
        amount = EVEN;
        amount -= balance;
        if (charge < amount) {
            amount = charge;
        }
        charge -= amount;
        balance += amount;
    }
    BATTERY_CHARGE(load_slot) = charge;
    POWER.balance[grid] = balance;
}

static void store(void) {
    static uint8_t fullest, most;

    most = 0;
    do {
        --load_slot;
        if (BUILDING_KIND(load_slot) == BUILDING_BATTERY && !IS_FLARING && find_grid()) {
            charge_or_drain();
            amount = BATTERY_CHARGE(load_slot);
            if (amount >= most) {
                most = amount;
                fullest = load_slot;
            }
        }
    } while (load_slot != end);
    if (most >= SURGE_CHARGE && (command.level.options & MAP_SURGES)) {
        strain_battery(fullest);
    }
}

static uint8_t flag_of_consumer(void) {
    if (command.buildings.stage[load_slot] != STAGE_FINISHED) {
        return 0;
    }
    amount = demand_of_building();
    if (HAS_POWER) {
        if (!find_grid()) {
            return grid == NO_GRID && (amount || BUILDING_KIND(load_slot) == BUILDING_LAMP)
                       ? POWER_LACKING
                       : 0;
        }
        if (amount && balance < EVEN) {
            balance += amount;
            POWER.balance[grid] = balance;
            return POWER_LACKING;
        }
    } else if (BUILDING_KIND(load_slot) != BUILDING_LAMP) {
        return 0;
    }
    return amount ? POWER_FED : 0;
}

static void switch_building(void) {
    slice_work += WORK_SWITCH;
    POWER.grid[load_slot] = amount;
    act_as(BUILDING_PIECE(load_slot));
    change_footprint(load_slot | CELL_IS_BUILDING);
    if (actor.kind == BUILDING_LAMP) {
        command.sun.stale |= STALE_LIGHT;
    }
}

static void feed(void) {
    static uint8_t switches;

    switches = SWITCHES_A_STEP;
    do {
        --load_slot;
        role = BUILDING_KIND(load_slot);
        if (ROLES[role] == CONSUMES) {
            role = flag_of_consumer();
            amount = POWER.grid[load_slot] & GRID_MASK;
            amount |= role;
            if (amount != POWER.grid[load_slot]) {
                switch_building();
                --switches;
            }
        }
    } while (load_slot != end && switches);
    POWER.round_slot = load_slot;
    if (load_slot == end) {
        POWER.round_phase = ROUND_OVER;
    }
}

void continue_round(void) {
    slice_work += WORK_PASS;
    load_slot = POWER.round_slot;
    end = load_slot & SECOND_SIDE_BIT;
    if (POWER.round_phase == ROUND_FEEDING) {
        feed();
        return;
    }
    if (POWER.round_phase == ROUND_ADDING) {
        add_up();
    } else {
        store();
    }
    ++POWER.round_phase;
}
