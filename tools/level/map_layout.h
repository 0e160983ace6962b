// Puts starts, mines, units and buildings on a map, and words what map_draft's rules refuse.
#ifndef LEVEL_MAP_LAYOUT_H
#define LEVEL_MAP_LAYOUT_H

#include "level/problems.h"
#include "rules/workshop/map/draft.h"

typedef struct {
    CommandLevel *map;
    Problems *problems;
    bool ground_known; // if not, things are only counted
    struct {
        const char *name;
        Place place;
    } occupants[MAP_CELLS];
    Place starts[MAP_MAX_STARTS];
    bool is_overfull[TALLY_KEEPS]; // only the first thing over a limit is reported
    bool lost_a_keep;              // to a limit, so one that seems missing is not
} Layout;

// Takes {.map, .problems, .ground_known}, with the map's size and terrain filled in. One layout is
// made at a time.
void layout_begin(const Layout *layout);

// `place` is where the file asks for it. Add every start before any unit or building.
void layout_add_start(Layout *layout, uint8_t x, uint8_t y, Place place);
void layout_add(Layout *layout, Placement placement, Place place);
// Or the hour.
void layout_add_store(Layout *layout, Placement placement, Place place);

// These check what only the finished map can show. A missing Keep is reported at `place`.
void layout_check_starts(const Layout *layout);
// Returns whether each side has one.
bool layout_check_keeps(const Layout *layout, Place place);

#endif
