// What terrain, units and buildings there are. Every bank can read these tables.
#ifndef COMMAND_TABLES_H
#define COMMAND_TABLES_H

#include <stdint.h>

// Only grass can be walked or built on.
typedef enum {
    TERRAIN_GRASS,
    TERRAIN_ROCK,
    TERRAIN_WATER,
    TERRAIN_BAMBOO,
    TERRAIN_VENT,
    TERRAIN_KINDS
} Terrain;

typedef enum {
    UNIT_NONE,
    UNIT_WORKER,
    UNIT_SPEARMAN,
    UNIT_RIFLEMAN,
    UNIT_KINDS
} UnitKind;

typedef enum {
    BUILDING_NONE,
    BUILDING_KEEP,
    BUILDING_HOUSE,
    BUILDING_BARRACKS,
    BUILDING_TURRET,
    BUILDING_MINE,
    BUILDING_KINDS
} BuildingKind;

typedef struct {
    const char *name; // lower case, as `place:` spells it
    uint8_t gold, wood;
    uint8_t health;
    uint8_t training; // building turns
    uint8_t reach;    // paces
    uint8_t reload;   // unit turns from one blow to the next
    uint8_t damage;   // to a unit
    uint8_t beats;    // the UnitKind that takes double
    uint8_t siege;    // damage to a building
} UnitInfo;

typedef struct {
    const char *name;
    char letter;  // in a map's grid, or 0
    uint8_t size; // cells each way
    uint8_t gold, wood;
    uint8_t health;                       // for a mine, its loads of gold
    uint8_t labour;                       // worker turns to raise it; 0 if workers cannot
    uint8_t housing;                      // added to the population cap
    uint8_t first_trained, trained_kinds; // it trains this run of UnitKinds
} BuildingInfo;

extern const UnitInfo command_units[UNIT_KINDS];
extern const BuildingInfo command_buildings[BUILDING_KINDS];

#ifndef __CC65__
typedef struct {
    const char *name;
    char letter;
} TerrainInfo;

extern const TerrainInfo command_terrain[TERRAIN_KINDS];
#endif

#endif
