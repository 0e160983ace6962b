// Many matches on one map. Each seed is played twice, the second time with the camps swapped, so
// that neither side gains by its starts.
#ifndef PLAY_SERIES_H
#define PLAY_SERIES_H

#include "play/match.h"

#include <stdbool.h>

// A seed is a byte, and 0 plays as 1 does.
#define MATCH_SEEDS UINT8_MAX

typedef struct {
    CommandLevel map;
    CommandScenario scenario;
    uint32_t first_seed; // any number: they go round
    uint32_t tick_limit;
} Series;

// False for a mission, whose goal belongs to one camp. Each seed is then played once.
bool series_swaps_camps(const Series *series);
// How many games there are before they repeat.
uint32_t series_length(const Series *series);
// Games count from 0. `watcher` may be NULL.
MatchResult play_game(const Series *series, uint32_t game, const MatchWatcher *watcher);

#endif
