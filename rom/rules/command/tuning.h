// Command's numbers, other than those in the tables of units and buildings.
#ifndef COMMAND_TUNING_H
#define COMMAND_TUNING_H

// Time. A tick is a twentieth of a second; a walking unit covers one pace in it.
#define SLICES_PER_TICK 15
#define TICKS_PER_UNIT_TURN 4
#define TICKS_PER_BUILDING_TURN 16

// Economy.
#define START_WORKERS 3
#define START_GOLD 100
#define START_WOOD 100
#define STORE_LIMIT 9999
#define GOLD_PER_LOAD 10
#define WOOD_PER_LOAD 10
#define MINING_TICKS 80
#define MINE_CAPACITY 8
#define CUTTING_TICKS 80
#define LOADS_PER_BAMBOO 4 // at most 8
#define QUEUE_LENGTH 4

// Distances in paces, along the longer axis.
#define WORK_REACH 4  // from the edge of a mine, grove, site or Keep
#define SITE_RANGE 48 // from a new site to one of the side's buildings or workers
#define SIGHT 32      // an enemy this near is engaged; at most a sector's width
#define LEASH 52      // how far a guard strays from its post

// A turret fires once a building turn at whatever is in SIGHT.
#define TURRET_DAMAGE 6

#endif
