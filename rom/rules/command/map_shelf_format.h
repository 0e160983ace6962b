// The map shelf holds a cartridge's maps, in the one place that `kohei pack` rewrites.
//
// After the label come the head and the maps: first those for skirmishes, then the missions. A map
// is a ShelvedMap, its lesson, its CommandLevel as far as the last placement in use, its cells as
// runs, and its briefing. A run is a Terrain with its length less one above it, and never leaves
// its row. A run of cables has MAP_SHELF_CABLE for its Terrain.
#ifndef COMMAND_MAP_SHELF_FORMAT_H
#define COMMAND_MAP_SHELF_FORMAT_H

#include "rules/command/scenario.h"
#include "rules/progress/password.h"

#define MAP_SHELF_LIMIT 48
#define MAP_SHELF_CABLE CELL_TERRAIN_MASK
#define MAP_SHELF_RUN_STEP (CELL_TERRAIN_MASK + 1)

// The label is as the rooms': this text, then the bytes of room after it as a 16-bit number.
#define MAP_SHELF_MARK "Kohei maps 1"
#define MAP_SHELF_CAPACITY 0xFFF0

// Numbers of two bytes are low byte first.
typedef struct {
    uint8_t skirmishes, missions;
    uint8_t offsets[MAP_SHELF_LIMIT][2]; // from the head
} MapShelfHead;

typedef struct {
    uint8_t briefing_size[2], lesson_size[2], level_size[2], runs_size[2];
    CommandScenario scenario;
    char name[MAP_NAME_LIMIT + 1];
    char hint[MAP_HINT_LIMIT + 1];
    char password[PASSWORD_LENGTH + 1]; // a mission's
} ShelvedMap;

#endif
