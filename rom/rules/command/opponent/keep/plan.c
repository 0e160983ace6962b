// Which building the Keep wants next. A site counts as a building, so nothing is ordered twice.
#include <string.h>

#include "rules/command/opponent/duties.h"

#define SPARE_BEDS 3
#define SLOTS_KEPT 4 // from pumps, for houses and an arsenal
#define WORK_CENSUS 70
#define MEAN_MIRROR_SUPPLY 3 // over a day and a night
#define BATTERY_SUPPLY 5     // through a night
#define HOUR_MORNING 16      // until then, mirrors and a drained battery have nothing to spare
#define LAST_TANK_HOUR (HOUR_DUSK - 8)

static uint8_t counts[MAP_BUILDING_KINDS];

// By BuildingKind: a bit for each UnitKind.
static const uint8_t TRAINS[MAP_BUILDING_KINDS] = {0,
                                                   0,
                                                   0,
                                                   1 << UNIT_SPEARMAN | 1 << UNIT_RIFLEMAN,
                                                   0,
                                                   0,
                                                   1 << UNIT_CANNON | 1 << UNIT_TANK |
                                                       1 << UNIT_CENTIPEDE,
                                                   1 << UNIT_MYSTIC};

static void count_buildings(void) {
    static uint8_t slot, end, kind, can_feed_tank;

    slice_work += WORK_CENSUS;
    memset(counts, 0, sizeof counts);
    MIND.trainable = 0;
    can_feed_tank = 1;
    slot = staff.first_unit;
    for (end = slot + BUILDINGS_PER_SIDE; slot != end; ++slot) {
        kind = BUILDING_KIND(slot);
        ++counts[kind];
        if (command.buildings.stage[slot] == STAGE_FINISHED) {
            MIND.trainable |= TRAINS[kind];
            if (kind == BUILDING_ARSENAL && HAS_POWER &&
                (POWER.grid[slot] & GRID_MASK) >= UNTRACED) {
                can_feed_tank = 0;
            }
        }
    }
    if (!can_feed_tank ||
        (HAS_POWER && (command.level.options & MAP_SUN) && !counts[BUILDING_STEAM_PLANT] &&
         (command.sun.hour < HOUR_MORNING || command.sun.hour > LAST_TANK_HOUR))) {
        MIND.trainable &= (uint8_t) ~(1 << UNIT_TANK);
    }
    counts[BUILDING_OIL_PUMP] += counts[BUILDING_GEM_PIT];
}

static uint8_t lacks(uint8_t kind, uint8_t target) {
    MIND.job = kind;
    return counts[kind] < target &&
           !((MIND.concerns & NO_ROOM) && (kind == BUILDING_BARRACKS || kind == BUILDING_ARSENAL));
}

static uint8_t lacks_beds(void) {
    static uint8_t housing;

    housing = command.sides.housing[staff.side];
    return housing < UNITS_PER_SIDE && command.sides.population[staff.side] + SPARE_BEDS > housing;
}

// A lamp for a turret, and one more for a larger camp.
static uint8_t lamps_wanted(void) {
    if ((command.level.options & (MAP_SUN | MAP_NO_FOG)) != MAP_SUN || !staff.numbers->turrets ||
        !counts[BUILDING_TURRET]) {
        return 0;
    }
    return staff.numbers->barracks > 1 || staff.numbers->turrets > 1 ? 2 : 1;
}

// Whether `kind` is wanted, to give `each` towards what the plants leave of a demand.
static uint8_t lacks_supply(uint8_t kind, uint8_t each, uint8_t demand) {
    MIND.job = kind;
    return counts[kind] * each + counts[BUILDING_STEAM_PLANT] * PLANT_SUPPLY < demand;
}

// An arsenal is not always making tanks, and counts as a turret by day.
static uint8_t lacks_power(void) {
    static uint8_t by_night;

    if (!MINDS_POWER || !(counts[BUILDING_TURRET] || counts[BUILDING_ARSENAL])) {
        return 0;
    }
    by_night = (uint8_t)(counts[BUILDING_TURRET] * TURRET_DEMAND);
    if (lacks_supply(BUILDING_MIRROR, MEAN_MIRROR_SUPPLY,
                     (uint8_t)(by_night + counts[BUILDING_ARSENAL] * TURRET_DEMAND + 1))) {
        if (!POWER.has_no_vent[staff.side]) {
            MIND.job = BUILDING_STEAM_PLANT;
        }
        return 1;
    }
    // Even a plant has one, in case it is cut off.
    return by_night && (command.level.options & MAP_SUN) &&
           (lacks(BUILDING_BATTERY, 1) ||
            lacks_supply(BUILDING_BATTERY, BATTERY_SUPPLY, by_night + counts[BUILDING_LAMP]));
}

// With no mine in reach, pumps and pits take the miners' place.
static uint8_t lacks_something(void) {
    static const OpponentNumbers *numbers;
    static uint8_t pumps, needs_ships;

    numbers = staff.numbers;
    pumps = MIND.mine ? 0 : numbers->miners;
    // One pump is enough, if more would take the last slots, or the wood for a first barracks.
    if (counts[BUILDING_OIL_PUMP] && (counts[BUILDING_NONE] <= SLOTS_KEPT ||
                                      (MIND.grove_y == NO_GROVE && !counts[BUILDING_BARRACKS]))) {
        counts[BUILDING_OIL_PUMP] = UINT8_MAX;
    }
    needs_ships = (MIND.concerns & CUT_OFF) && numbers->centipedes;
    if (lacks(BUILDING_HOUSE, lacks_beds() ? BUILDINGS_PER_SIDE : 0) ||
        lacks(BUILDING_OIL_PUMP, (uint8_t)(pumps + 1) / 2) ||
        lacks(BUILDING_ARSENAL, needs_ships) || lacks(BUILDING_BARRACKS, numbers->barracks != 0)) {
        return 1;
    }
    if (needs_ships && !MIND.seats) {
        return 0; // the wood is for a centipede
    }
    return lacks_power() || lacks(BUILDING_OIL_PUMP, pumps) ||
           lacks(BUILDING_BARRACKS, needs_ships ? 0 : numbers->barracks) ||
           lacks(BUILDING_ARSENAL, numbers->arsenals) || lacks(BUILDING_TURRET, numbers->turrets) ||
           lacks(BUILDING_LAMP, lamps_wanted()) || lacks(BUILDING_OIL_PUMP, numbers->miners / 3) ||
           lacks(BUILDING_SHRINE, numbers->mystics != 0);
}

uint8_t choose_job(void) {
    count_buildings();
    if (!counts[BUILDING_NONE] || MIND.site || !lacks_something()) {
        MIND.job = BUILDING_NONE;
    }
    return DONE;
}
