// Where units walked, built and died in any number of matches on one map. All of it is kept by the
// start that they came from, whichever side held it.
#ifndef PLAY_TRAILS_H
#define PLAY_TRAILS_H

#include "play/match.h"

#include <stddef.h>

#define MAP_PACES (MAP_SIZE * PACES_PER_CELL)

typedef struct {
    uint32_t count;
    uint32_t x_total, y_total; // in paces
} Deaths;

typedef struct {
    MapCell home;
    uint32_t games, wins, dead;
    uint32_t steps[MAP_PACES][MAP_PACES];
    Deaths deaths[MAP_SIZE][MAP_SIZE];
    uint32_t built[MAP_SIZE][MAP_SIZE]
                  [MAP_BUILDING_KINDS]; // by top-left cell; the Keep is left out
} Camp;

// Start from zeros.
typedef struct {
    Camp camps[MAP_MAX_STARTS]; // in the order first held
    size_t camp_count;
    Camp *held_by[COMMAND_SIDES];
    uint8_t last_x[MAX_UNITS], last_y[MAX_UNITS];
} Trails;

// Adds to `trails` each match that it watches.
MatchWatcher trails_watcher(Trails *trails);

#endif
