// Puts starts, mines, units and buildings on a map, within its ground and the rules' limits.
#ifndef LEVEL_MAP_LAYOUT_H
#define LEVEL_MAP_LAYOUT_H

#include "level/problems.h"
#include "rules/command/level.h"

// Start from {.map, .problems, .ground_known}, with the map's size and terrain filled in.
typedef struct {
    CommandLevel *map;
    Problems *problems;
    bool ground_known; // if not, things are only counted
    struct {
        const char *name;
        Place place;
    } occupants[MAP_CELLS];
    Place starts[MAP_MAX_STARTS];
    size_t start_count, mine_count, placement_count; // those over the limit too
    size_t units[COMMAND_SIDES], buildings[COMMAND_SIDES];
    bool has_keep[COMMAND_SIDES];
} Layout;

// `place` is where the file asks for it. Add every start before any unit or building.
void layout_add_start(Layout *layout, uint8_t x, uint8_t y, Place place);
void layout_add(Layout *layout, Placement placement, Place place);
void layout_add_store(Layout *layout, Placement placement, Place place);

// These check what only the finished map can show. A missing Keep is reported at `place`.
void layout_check_starts(const Layout *layout);
void layout_check_keeps(const Layout *layout, Place place);

#endif
