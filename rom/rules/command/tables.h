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
    TERRAIN_WALL, // the first side's
    TERRAIN_SECOND_WALL,
    TERRAIN_KINDS
} Terrain;

typedef enum {
    UNIT_NONE,
    UNIT_WORKER,
    UNIT_SPEARMAN,
    UNIT_RIFLEMAN,
    UNIT_CANNON,
    UNIT_TANK,
    UNIT_CENTIPEDE,
    UNIT_MYSTIC,
    UNIT_KINDS
} UnitKind;

typedef enum {
    BUILDING_NONE,
    BUILDING_KEEP,
    BUILDING_HOUSE,
    BUILDING_BARRACKS,
    BUILDING_TURRET,
    BUILDING_MINE,
    BUILDING_ARSENAL,
    BUILDING_SHRINE,
    BUILDING_WALL, // once it is finished, it is terrain
    BUILDING_GEM_PIT,
    BUILDING_OIL_PUMP,
    BUILDING_BANNER,
    BUILDING_GARDEN,
    BUILDING_MIRROR,
    BUILDING_STEAM_PLANT,
    BUILDING_BATTERY,
    BUILDING_LAMP,
    BUILDING_CABLE, // a CELL_CABLE, never a piece
    // Frontier's own.
    BUILDING_TENT,
    BUILDING_LAID_MINE, // a CELL_LAID_MINE, never a piece
    BUILDING_MONUMENT,  // nobody's, in a mine's slot
    BUILDING_KINDS
} BuildingKind;

// Those that a map may have.
#define MAP_BUILDING_KINDS BUILDING_TENT
// Those that need neither sun nor power.
#define PLAIN_BUILDING_KINDS BUILDING_MIRROR

typedef enum {
    SPELL_MIASMA,
    SPELL_SPORES,
    SPELL_KNOT,
    SPELLS
} Spell;

typedef struct {
    const char *name; // lower case; `place:` takes its last word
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
    uint8_t earning;                      // building turns from one load of gold to the next, or 0
} BuildingInfo;

extern const UnitInfo command_units[UNIT_KINDS];
extern const BuildingInfo command_buildings[BUILDING_KINDS];
extern const uint8_t command_spell_mana[SPELLS];

typedef struct {
    const char *name;
    char letter;
} TerrainInfo;

extern const TerrainInfo command_terrain[TERRAIN_KINDS];

#endif
