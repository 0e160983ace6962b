#include "level/map_warnings.h"

#include "rules/command/tables.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    NO_WAY = INT_MAX,
    // A start is unfair when it is behind another by this much.
    UNFAIR_STEPS = 8,
    UNFAIR_MINES = 2,
};

typedef struct {
    int x, y;
} Spot;

// The ground, with the mines set into it as rock.
typedef struct {
    const CommandLevel *map;
    uint8_t cells[MAP_SIZE][MAP_SIZE];
    Spot mines[MAX_MINES];
    int mine_count;
    bool has_bamboo;
} Land;

// How far each cell is, whether it can be entered or only touched.
typedef struct {
    int steps[MAP_SIZE][MAP_SIZE];
} Walks;

static bool is_building(Placement placement, uint8_t kind) {
    return (placement.what & ~PLACE_SECOND_SIDE) == PLACE_BUILDING + kind;
}

static void survey(const CommandLevel *map, Land *land) {
    *land = (Land){.map = map, .has_bamboo = memchr(map->cells, TERRAIN_BAMBOO, MAP_CELLS)};
    for (int cell = 0; cell < MAP_CELLS; cell++) {
        land->cells[cell / MAP_SIZE][cell % MAP_SIZE] = map->cells[cell] & CELL_TERRAIN_MASK;
    }
    const int size = command_buildings[BUILDING_MINE].size;
    for (int i = 0; i < map->placement_count; i++) {
        const Placement mine = map->placements[i];
        if (is_building(mine, BUILDING_MINE)) {
            land->mines[land->mine_count++] = (Spot){mine.x, mine.y};
            for (int part = 0; part < size * size; part++) {
                land->cells[mine.y + part / size][mine.x + part % size] = TERRAIN_ROCK;
            }
        }
    }
}

static bool can_enter(uint8_t terrain, bool clears_a_way) {
    return terrain == TERRAIN_GRASS ||
           (clears_a_way && (terrain == TERRAIN_BAMBOO || terrain >= TERRAIN_WALL));
}

static void walk_from(const Land *land, Spot keep, bool clears_a_way, Walks *walks) {
    static const Spot WAYS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const int size = command_buildings[BUILDING_KEEP].size;
    Spot queue[MAP_CELLS];
    int count = 0;
    for (int cell = 0; cell < MAP_CELLS; cell++) {
        const Spot spot = {cell % MAP_SIZE, cell / MAP_SIZE};
        const bool is_home = spot.x >= keep.x && spot.x < keep.x + size && spot.y >= keep.y &&
                             spot.y < keep.y + size;
        walks->steps[spot.y][spot.x] = is_home ? 0 : NO_WAY;
        if (is_home) {
            queue[count++] = spot;
        }
    }
    for (int next = 0; next < count; next++) {
        const Spot from = queue[next];
        for (size_t way = 0; way < COUNT_OF(WAYS); way++) {
            const Spot to = {from.x + WAYS[way].x, from.y + WAYS[way].y};
            if (to.x < 0 || to.y < 0 || to.x >= MAP_SIZE || to.y >= MAP_SIZE ||
                walks->steps[to.y][to.x] != NO_WAY) {
                continue;
            }
            walks->steps[to.y][to.x] = walks->steps[from.y][from.x] + 1;
            if (can_enter(land->cells[to.y][to.x], clears_a_way)) {
                queue[count++] = to;
            }
        }
    }
}

static int steps_to_mine(const Walks *walks, Spot mine) {
    const int size = command_buildings[BUILDING_MINE].size;
    int least = NO_WAY;
    for (int part = 0; part < size * size; part++) {
        least = MIN(least, walks->steps[mine.y + part / size][mine.x + part % size]);
    }
    return least;
}

static int steps_to_gold(const Land *land, const Walks *walks) {
    int least = NO_WAY;
    for (int mine = 0; mine < land->mine_count; mine++) {
        least = MIN(least, steps_to_mine(walks, land->mines[mine]));
    }
    return least;
}

static int steps_to_bamboo(const Land *land, const Walks *walks) {
    int least = NO_WAY;
    for (int y = 0; y < MAP_SIZE; y++) {
        for (int x = 0; x < MAP_SIZE; x++) {
            least = land->cells[y][x] == TERRAIN_BAMBOO ? MIN(least, walks->steps[y][x]) : least;
        }
    }
    return least;
}

// Fixed starts beyond one for each side are never dealt.
static int starts_in_play(const CommandLevel *map) {
    return map->options & MAP_STARTS_FIXED ? MIN(map->start_count, COMMAND_SIDES)
                                           : map->start_count;
}

static Spot start_of(const CommandLevel *map, int start) {
    return (Spot){map->start_x[start], map->start_y[start]};
}

static Place place_of(const Grid *grid, Spot spot) {
    return grid_place(grid, (size_t)spot.x, (size_t)spot.y);
}

// Keeps in `nearest` the shortest way to each cell from any Keep so far.
static void add_home(const Land *land, Spot keep, Walks *nearest) {
    Walks walks;
    walk_from(land, keep, true, &walks);
    for (int y = 0; y < MAP_SIZE; y++) {
        for (int x = 0; x < MAP_SIZE; x++) {
            nearest->steps[y][x] = MIN(nearest->steps[y][x], walks.steps[y][x]);
        }
    }
}

static void warn_of_unreachable(const Land *land, const Grid *grid, Problems *problems) {
    const CommandLevel *map = land->map;
    Walks nearest;
    walk_from(land, (Spot){MAP_SIZE, MAP_SIZE}, true, &nearest); // from nowhere
    for (int start = 0; start < starts_in_play(map); start++) {
        add_home(land, start_of(map, start), &nearest);
    }
    for (int i = 0; i < map->placement_count; i++) {
        if (is_building(map->placements[i], BUILDING_KEEP)) {
            add_home(land, (Spot){map->placements[i].x, map->placements[i].y}, &nearest);
        }
    }
    for (const Spot *mine = land->mines; mine < land->mines + land->mine_count; mine++) {
        if (steps_to_mine(&nearest, *mine) == NO_WAY) {
            warning_at(problems, place_of(grid, *mine),
                       "the gold mine at %d,%d is unreachable on foot from any Keep; lay grass to "
                       "it, unless it is meant for a centipede",
                       mine->x, mine->y);
        }
    }
    if (land->has_bamboo && steps_to_bamboo(land, &nearest) == NO_WAY) {
        const int first =
            (int)((uint8_t *)memchr(map->cells, TERRAIN_BAMBOO, MAP_CELLS) - map->cells);
        warning_at(problems, place_of(grid, (Spot){first % MAP_SIZE, first / MAP_SIZE}),
                   "all the bamboo is unreachable on foot from any Keep; plant some within reach");
    }
}

static void compare_walks(const Land *land, const Walks *walks,
                          int (*measure)(const Land *, const Walks *), const char *resource,
                          const Grid *grid, Problems *problems) {
    int steps[MAP_MAX_STARTS], best = 0;
    for (int start = 0; start < starts_in_play(land->map); start++) {
        steps[start] = measure(land, &walks[start]);
        best = steps[start] < steps[best] ? start : best;
    }
    const Spot favoured = start_of(land->map, best);
    for (int start = 0; start < starts_in_play(land->map); start++) {
        const Spot spot = start_of(land->map, start);
        if (steps[start] - steps[best] < UNFAIR_STEPS) {
            continue;
        }
        char *walk = steps[start] == NO_WAY
                         ? format_text("it has no open way to %s", resource)
                         : format_text("it is %d steps from %s", steps[start], resource);
        warning_at(problems, place_of(grid, spot),
                   "the start at %d,%d is unfair: %s, and the start at %d,%d is %d steps from it; "
                   "even them out",
                   spot.x, spot.y, walk, favoured.x, favoured.y, steps[best]);
        free(walk);
    }
}

// A mine that is about as far from both belongs to neither.
static void compare_shares(const Land *land, const Walks *walks, const Grid *grid,
                           Problems *problems) {
    int shares[COMMAND_SIDES] = {0};
    for (const Spot *mine = land->mines; mine < land->mines + land->mine_count; mine++) {
        const int lead = steps_to_mine(&walks[1], *mine) - steps_to_mine(&walks[0], *mine);
        shares[0] += lead >= UNFAIR_STEPS;
        shares[1] += lead <= -UNFAIR_STEPS;
    }
    const int poorer = shares[1] < shares[0];
    if (shares[!poorer] - shares[poorer] >= UNFAIR_MINES) {
        const Spot spot = start_of(land->map, poorer);
        warning_at(problems, place_of(grid, spot),
                   "the start at %d,%d is unfair: it is the nearer to %d of the gold mines, and "
                   "the other to %d; share them out",
                   spot.x, spot.y, shares[poorer], shares[!poorer]);
    }
}

static void warn_of_unfair(const Land *land, const Grid *grid, Problems *problems) {
    Walks walks[MAP_MAX_STARTS];
    for (int start = 0; start < starts_in_play(land->map); start++) {
        walk_from(land, start_of(land->map, start), false, &walks[start]);
    }
    compare_walks(land, walks, steps_to_gold, "gold", grid, problems);
    compare_walks(land, walks, steps_to_bamboo, "bamboo", grid, problems);
    if (starts_in_play(land->map) == COMMAND_SIDES) {
        compare_shares(land, walks, grid, problems);
    }
}

static void warn_of_stalemate(const Land *land, const Grid *grid, Problems *problems) {
    const Spot first = start_of(land->map, 0);
    if (land->mine_count == 0) {
        warning_at(problems, whole_level(problems, place_of(grid, (Spot){0, 0})),
                   "there is no gold mine; add one near each start, unless the sides are meant to "
                   "live on their stores");
    }
    Walks walks;
    walk_from(land, first, true, &walks);
    for (int start = 1; start < starts_in_play(land->map); start++) {
        const Spot spot = start_of(land->map, start);
        if (walks.steps[spot.y][spot.x] == NO_WAY) {
            warning_at(problems, place_of(grid, spot),
                       "the start at %d,%d is unreachable on foot from the start at %d,%d; lay "
                       "grass between them, unless armies are meant to cross by centipede",
                       spot.x, spot.y, first.x, first.y);
        }
    }
}

// A mission sets its own odds.
static bool is_skirmish(const Level *level) {
    const CommandScenario *scenario = &level->scenario;
    return scenario->goal.kind == GOAL_CONQUER && !scenario->ward && !scenario->limit_low &&
           !scenario->limit_high && scenario->skill[1] != SKILL_OWN && level->lesson_size == 0;
}

void warn_of_map(const Level *level, const Grid *grid, Problems *problems) {
    Land land;
    survey(&level->map, &land);
    // A key that was not understood may have made it a mission.
    const bool keys_are_known = problems->count == 0;
    warn_of_unreachable(&land, grid, problems);
    if (keys_are_known && is_skirmish(level) && level->map.start_count >= COMMAND_SIDES) {
        warn_of_stalemate(&land, grid, problems);
        warn_of_unfair(&land, grid, problems);
    }
}
