// A map as `kohei level` writes it and the cartridge loads it.
#ifndef COMMAND_LEVEL_H
#define COMMAND_LEVEL_H

#include <stdint.h>

#define MAP_SIZE 32 // cells each way; what lies outside a smaller map is rock
#define MAP_MIN_SIZE 16
#define MAP_CELLS (MAP_SIZE * MAP_SIZE)
#define MAP_MAX_STARTS 4
#define MAP_MAX_PLACEMENTS 86
#define MAP_NAME_LIMIT 20
#define MAP_HINT_LIMIT 56
#define MAP_CABLE_LETTER '+'
#define MAP_START_LETTER 'S' // a Keep, with START_WORKERS on free cells round it

#define COMMAND_SIDES 2
#define UNITS_PER_SIDE 32     // those of a start included
#define BUILDINGS_PER_SIDE 24 // likewise
#define MAX_MINES 8

// A cell is terrain or, once the match has started, part of a building.
#define CELL_IS_BUILDING 0x80
#define CELL_TERRAIN_MASK 0x07
#define CELL_SLOT_MASK 0x3F
// A wall, and grass where bamboo has been felled, record which sides have seen them so.
#define CELL_NOTICED_BY_FIRST 0x08
#define CELL_NOTICED_BY_SECOND 0x10
#define CELL_NOTICED (CELL_NOTICED_BY_FIRST | CELL_NOTICED_BY_SECOND)
#define CELL_NEWLY_FELLED 0x20 // stumps; without it, shoots
// Grass whose CELL_GROUND_MASK bits are just these has a cable, which anybody may walk over.
#define CELL_GROUND_MASK (CELL_NOTICED | CELL_NEWLY_FELLED)
#define CELL_CABLE 0x20
#define IS_CABLE(cell)                                                                             \
    (((cell) & (CELL_IS_BUILDING | CELL_GROUND_MASK | CELL_TERRAIN_MASK)) == CELL_CABLE)

// Placement.what is a UnitKind or PLACE_BUILDING + BuildingKind, plus PLACE_SECOND_SIDE.
#define PLACE_KIND_MASK 0x3F
#define PLACE_BUILDING 0x40
#define PLACE_SECOND_SIDE 0x80 // ignored for a mine
// From here on, what is in place of a UnitKind is no piece but a setting.
#define PLACE_SETTINGS PLACE_BOTH_GOLD
#define PLACE_BOTH_GOLD 0x39 // and wood and mana: as those below, but for both sides
// This sets the hour at which the match begins to x.
#define PLACE_HOUR 0x3C
// These set a store; x and y are the amount's low and high bytes.
#define PLACE_GOLD 0x3D
#define PLACE_WOOD 0x3E
#define PLACE_MANA 0x3F

// CommandLevel.options
#define MAP_STARTS_FIXED 0x01 // dealt in order, not shuffled by the seed
#define MAP_NO_FOG 0x02
#define MAP_SUN 0x04 // day and night
#define MAP_POWER 0x08
#define MAP_SURGES 0x10
#define MAP_FLARES 0x20
#define MAP_FRONTIER 0x80 // never in a level file

typedef struct {
    uint8_t what;
    uint8_t x, y; // the top-left cell
} Placement;

typedef struct {
    uint8_t width, height;
    uint8_t seed;
    uint8_t options;
    uint8_t start_count;
    uint8_t start_x[MAP_MAX_STARTS], start_y[MAP_MAX_STARTS];
    uint8_t placement_count;
    Placement placements[MAP_MAX_PLACEMENTS]; // mines too; command_start uses them up
    uint8_t cells[MAP_CELLS]; // y * 32 + x; a Terrain or CELL_CABLE; grass under placements
} CommandLevel;

#endif
