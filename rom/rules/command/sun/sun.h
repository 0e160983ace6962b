// Night, light and power. See "Sun and power" in docs/command-rules.md.
#ifndef COMMAND_SUN_H
#define COMMAND_SUN_H

#include "rules/command/command.h"

#define HAS_POWER (command.level.options & MAP_POWER)
#define HAS_SUN_OR_POWER (command.level.options & (MAP_SUN | MAP_POWER))
#define IS_NIGHT (command.sun.hour >= HOUR_NIGHT)
#define IS_FLARING (command.sun.flare == FLARE_BURNING)

#define POWER command.fields.room.lent.power

// These hold for a living building. The rules report its cell as changed when either does.
#define LACKS_POWER(slot) (HAS_POWER && (POWER.grid[slot] & POWER_LACKING))
#define DRAWS_POWER(slot) (HAS_SUN_OR_POWER && (POWER.grid[slot] & POWER_FED))

#define IS_MAKING_TANK(slot)                                                                       \
    (BUILDING_KIND(slot) == BUILDING_ARSENAL &&                                                    \
     (command.buildings.queue[slot] & QUEUE_ENTRY_MASK) == 1 + UNIT_TANK - UNIT_CANNON)
#define IS_MACHINE(kind) ((uint8_t)((kind)-UNIT_TANK) <= UNIT_CENTIPEDE - UNIT_TANK)

// Up to BATTERY_CAPACITY, once it is finished. It may be set between any two slices.
#define BATTERY_CHARGE(slot) command.buildings.progress[slot]

// For whoever changes buildings or cables without the rules, or resets the flood. Safe at any time.
#define OUTDATE_GRIDS() (command.sun.stale |= STALE_GRIDS | STALE_LIGHT)

// Supply and demand are by the round. Demand counts those that go without.
typedef struct {
    uint8_t supply, demand;
    uint16_t charge, capacity;
} GridReport;

// It is scratch: copy it before the next call into the rules.
extern GridReport grid_report;

FAR_BEGIN(BANK_COMMAND_SUN)

// These fill in grid_report and change no state. They return 0 if there is no such grid; the report
// is then zeros, but for the building's own demand.
uint8_t report_grid(uint8_t building); // a piece
uint8_t report_main_grid(uint8_t side);

// The rest are for the rules, on a map that HAS_SUN_OR_POWER. None may be called by the opponent,
// nor while the world needs its scratch.

// Once the map's pieces are placed.
void sun_begin(void);
void sun_tick(void);
// While the flood is FLOOD_LENT.
void sun_work(void);

FAR_END

#endif
