// Command's numbers, other than those in the tables of units and buildings.
#ifndef COMMAND_TUNING_H
#define COMMAND_TUNING_H

// Time. A tick is a twentieth of a second; a walking unit covers one pace in it.
#define TICKS_PER_SECOND 20
#define SLICES_PER_TICK 15
#define THINKING_SLICE 11 // the opponent's, in even ticks
#define TICKS_PER_UNIT_TURN 4
#define TICKS_PER_BUILDING_TURN 16

// The sun. A day is 256 hours from sunrise, and lasts about four minutes.
#define TICKS_PER_HOUR 19
#define HOUR_NOON 88
#define HOUR_DUSK 152
#define HOUR_LAMPS 171
#define HOUR_NIGHT 176
#define LIGHT_REACH 5 // cells, by the shortest way

// Power, by the round. A mirror's supply through the day is in sun/load.c.
#define TICKS_PER_ROUND 32
#define PLANT_SUPPLY 8
#define LAMP_DEMAND 1
#define TURRET_DEMAND 2
#define TANK_DEMAND 3
#define BATTERY_CAPACITY 250
#define CUTTING_REACH 12 // paces from a unit to a cable

// Each wait is longer by up to WAIT_SPREAD, by chance.
#define WAIT_SPREAD 63
#define SURGE_WAIT_ROUNDS 80 // counted while a battery has SURGE_CHARGE
#define SURGE_CHARGE 100
#define SURGE_RADIUS 12 // paces: the cells round the cable
#define CHARGE_PER_SURGE_DAMAGE 16
#define MOST_SURGE_DAMAGE 60
#define FLARE_WAIT_SECONDS 80 // of daylight
#define FLARE_WARNING_SECONDS 10
#define FLARE_SECONDS 15

// Economy.
#define START_WORKERS 3
#define START_GOLD 100
#define START_WOOD 100
#define STORE_LIMIT 9999
#define DEBT_LIMIT 999
#define GOLD_PER_LOAD 10
#define WOOD_PER_LOAD 10
#define MINING_TICKS 80
#define MINE_CAPACITY 8
#define CUTTING_TICKS 80
#define DEFUSING_TICKS 28
#define LOADS_PER_BAMBOO 4 // at most 8
#define QUEUE_LENGTH 4
#define CENTIPEDE_SEATS 4
#define REPAIR_PER_WOOD 4 // health

// Distances in paces, along the longer axis.
#define WORK_REACH 4  // from the edge of a mine, grove, site or Keep
#define SITE_RANGE 48 // from a new site to one of the side's buildings or workers
#define SIGHT 32      // an enemy this near is engaged
#define LEASH 52      // how far a guard strays from its post
#define CAST_REACH 32
#define REGROWTH_CLEARANCE 20 // bamboo waits while a unit is this near
#define PASSAGE_CLEARANCE 64  // or this near, where it would shut a way

// The light of a mine. emu-scripts/lab.lua tries other numbers, and prints these lines.
#define LIGHT_FLOOR_PERCENT 70
#define LIGHT_RISE_TICKS 7
#define LIGHT_FADE_TICKS 18
#define LIGHT_CALM_PULSE_TICKS 24
#define LIGHT_BUSY_PULSE_TICKS 6
#define LIGHT_MOTE_TICKS 10

// The shikigami's round, in turns. It labours on every other turn at a site.
#define SHIKIGAMI_FETCH_TURNS 5
#define SHIKIGAMI_WORK_TURNS 20

// Magic. Clouds and plagues act once a beat.
#define TICKS_PER_BEAT 8
#define MANA_LIMIT 200
#define MANA_PER_SHRINE_TURN 2
#define MIASMA_RADIUS 12
#define MIASMA_MANA 2 // a beat
#define MIASMA_DAMAGE 3
#define SPORES_RADIUS 8
#define PLAGUE_JUMP 5
#define PLAGUE_DAMAGE 2
#define PLAGUE_SICK_BEATS 14
#define PLAGUE_IMMUNE_BEATS 40 // after those, so that it burns out
#define KNOT_RADIUS 16
#define KNOT_TICKS 300

// A tank's armour turns most of another's shot.
#define TANK_ON_TANK_DAMAGE 3

// A turret fires once a building turn at whatever is in SIGHT.
#define TURRET_DAMAGE 4

#endif
