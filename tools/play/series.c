#include "play/series.h"

#include "rules/command/map.h"

#include <stddef.h>

bool series_swaps_camps(const Series *series) {
    const CommandScenario *scenario = &series->scenario;
    const bool is_mission = scenario->goal.kind != GOAL_CONQUER || scenario->ward ||
                            scenario->limit_low || scenario->limit_high;
    // A lone start always goes to the first side.
    return !is_mission && series->map.start_count != 1;
}

static uint32_t games_per_seed(const Series *series) {
    return series_swaps_camps(series) ? COMMAND_SIDES : 1;
}

uint32_t series_length(const Series *series) {
    return MATCH_SEEDS * games_per_seed(series);
}

static uint8_t seed_of(const Series *series, uint32_t game) {
    const uint32_t first = series->first_seed ? series->first_seed : 1;
    return (uint8_t)((first - 1 + game / games_per_seed(series)) % MATCH_SEEDS + 1);
}

// Only the rules know which starts a seed deals, so this begins a match to see.
static void swap_starts(CommandLevel *map) {
    command.level = *map;
    command_start();
    for (size_t start = 0; start < map->start_count; start++) {
        const uint8_t cell =
            command.level.cells[map->start_y[start] * MAP_SIZE + map->start_x[start]];
        if (cell & CELL_IS_BUILDING) {
            const MapCell other = piece_cell(command.sides.keep[!SIDE_OF(cell)]);
            map->start_x[start] = other.x;
            map->start_y[start] = other.y;
        }
    }
}

static void swap_belongings(CommandLevel *map) {
    for (size_t i = 0; i < map->placement_count; i++) {
        map->placements[i].what ^= PLACE_SECOND_SIDE;
    }
    for (size_t i = 0; i < MAP_CELLS; i++) {
        if (IS_WALL(map->cells[i])) {
            map->cells[i] ^= TERRAIN_WALL ^ TERRAIN_SECOND_WALL;
        }
    }
}

MatchResult play_game(const Series *series, uint32_t game, const MatchWatcher *watcher) {
    CommandLevel map = series->map;
    map.seed = seed_of(series, game);
    command.scenario = series->scenario;
    if (game % games_per_seed(series)) {
        swap_starts(&map);
        swap_belongings(&map);
    }
    command.level = map;
    return play_match(series->tick_limit, watcher);
}
