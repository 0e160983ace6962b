#include "support/command_lands.h"

#include "rules/command/command.h"
#include "support/canvas.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

enum {
    BIG = 2,      // cells each way in a Keep or a mine
    CLEARING = 8, // likewise, round a start
    POND = 4,     // a mine and its moat
    GROVE = 2,
    TRIES = 200, // to find a place for something
    NO_GOLD_EVERY = 4,
};

typedef struct {
    int x, y, width, height;
} Plot;

const char *const LAND_NAMES[LAND_KINDS] = {"maze", "islands", "corners", "mine over water",
                                            "rough"};

static CommandLevel *const land = &command.level;
static uint32_t random_state;
static bool is_taken[MAP_SIZE][MAP_SIZE]; // by something placed, or the lane round it

// ---- Plots

static int between(int least, int most) {
    return least + (int)random_below(&random_state, most - least + 1);
}

static Plot whole_of(const CommandLevel *map) {
    return (Plot){0, 0, map->width, map->height};
}

static Plot grown(Plot plot, int by) {
    return (Plot){plot.x - by, plot.y - by, plot.width + 2 * by, plot.height + 2 * by};
}

static bool holds(Plot plot, int x, int y) {
    return x >= plot.x && y >= plot.y && x < plot.x + plot.width && y < plot.y + plot.height;
}

static Plot somewhere_in(Plot area, int width, int height) {
    const int x = area.x + between(0, area.width - width);
    return (Plot){x, area.y + between(0, area.height - height), width, height};
}

static Plot keep_plot(const CommandLevel *map, int start) {
    return (Plot){map->start_x[start], map->start_y[start], BIG, BIG};
}

static Plot mine_plot(const CommandLevel *map, int mine) {
    return (Plot){map->placements[mine].x, map->placements[mine].y, BIG, BIG};
}

static int distance(Plot a, Plot b) {
    return MAX(abs(a.x - b.x), abs(a.y - b.y));
}

// Visits those of a plot's cells that are on the map.
#define FOR_CELLS(map, plot, column, row)                                                          \
    for (int row = MAX((plot).y, 0); row < MIN((plot).y + (plot).height, (map)->height); row++)    \
        for (int column = MAX((plot).x, 0); column < MIN((plot).x + (plot).width, (map)->width);   \
             column++)

static void lay(Terrain terrain, Plot plot) {
    FOR_CELLS(land, plot, x, y) {
        land->cells[y * MAP_SIZE + x] = terrain;
    }
}

// ---- Ways

static bool can_walk(const CommandLevel *map, int x, int y) {
    bool is_built_on = false;
    for (int start = 0; start < map->start_count; start++) {
        is_built_on |= holds(keep_plot(map, start), x, y);
    }
    for (int mine = 0; mine < map->placement_count; mine++) {
        is_built_on |= holds(mine_plot(map, mine), x, y);
    }
    return !is_built_on && holds(whole_of(map), x, y) &&
           map->cells[y * MAP_SIZE + x] == TERRAIN_GRASS;
}

static bool walks_to(const CommandLevel *map, int x, int y, Plot goal, bool visited[MAP_CELLS]) {
    if (holds(goal, x, y)) {
        return true;
    }
    if (!can_walk(map, x, y) || visited[y * MAP_SIZE + x]) {
        return false;
    }
    visited[y * MAP_SIZE + x] = true;
    return walks_to(map, x + 1, y, goal, visited) || walks_to(map, x - 1, y, goal, visited) ||
           walks_to(map, x, y + 1, goal, visited) || walks_to(map, x, y - 1, goal, visited);
}

bool start_reaches(const CommandLevel *map, int start, int x, int y, int size) {
    const Plot doors = grown(keep_plot(map, start), 1);
    bool visited[MAP_CELLS] = {false};
    FOR_CELLS(map, doors, door_x, door_y) {
        if (walks_to(map, door_x, door_y, (Plot){x, y, size, size}, visited)) {
            return true;
        }
    }
    return false;
}

static bool reaches(int start, Plot plot) {
    return start_reaches(land, start, plot.x, plot.y, plot.width);
}

// ---- Ground

static void scatter(Terrain terrain, int patches) {
    while (patches--) {
        const Plot first = somewhere_in(whole_of(land), 1, 1);
        for (int blots = between(1, 4); blots; blots--) {
            const int width = between(1, 3);
            lay(terrain, somewhere_in(grown(first, 2), width, between(1, 3)));
        }
    }
}

static void lay_country(int cells_per_patch) {
    const int patches = land->width * land->height / cells_per_patch;
    lay(TERRAIN_GRASS, whole_of(land));
    scatter(TERRAIN_ROCK, patches);
    scatter(TERRAIN_WATER, patches);
    scatter(TERRAIN_BAMBOO, patches);
}

static void dig_maze_from(Plot room) {
    static const int STEPS[][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const int first = between(0, 3), pitch = room.width + 1;
    lay(TERRAIN_GRASS, room);
    for (int turn = 0; turn < 4; turn++) {
        const int dx = STEPS[(first + turn) % 4][0], dy = STEPS[(first + turn) % 4][1];
        const Plot next = {room.x + dx * pitch, room.y + dy * pitch, room.width, room.height};
        if (holds(whole_of(land), next.x, next.y) &&
            land->cells[next.y * MAP_SIZE + next.x] == TERRAIN_ROCK) {
            lay(TERRAIN_GRASS, (Plot){room.x + dx, room.y + dy, room.width, room.height});
            dig_maze_from(next);
        }
    }
}

static void lay_islands(const Plot clearings[COMMAND_SIDES]) {
    lay(TERRAIN_WATER, whole_of(land));
    scatter(TERRAIN_GRASS, land->width * land->height / 100);
    scatter(TERRAIN_ROCK, 2);
    for (int start = 0; start < COMMAND_SIDES; start++) {
        for (int capes = 0; capes < 8; capes++) {
            lay(TERRAIN_GRASS, somewhere_in(grown(clearings[start], 2), 4, 4));
        }
    }
}

static void lay_ground(LandKind kind, const Plot clearings[COMMAND_SIDES]) {
    memset(land->cells, TERRAIN_ROCK, sizeof land->cells);
    if (kind == LAND_MAZE) {
        const int corridor = between(1, 2);
        dig_maze_from((Plot){0, 0, corridor, corridor});
    } else if (kind == LAND_ISLANDS) {
        lay_islands(clearings);
    } else {
        lay_country(kind == LAND_ROUGH ? 60 : 130);
    }
    for (int start = 0; start < COMMAND_SIDES; start++) {
        lay(TERRAIN_GRASS, clearings[start]);
    }
}

// ---- What stands on it

static void take(Plot plot) {
    const Plot with_lane = grown(plot, 1);
    FOR_CELLS(land, with_lane, x, y) {
        is_taken[y][x] = true;
    }
}

// Finds and takes a square of grass within `area`.
static bool find_room(Plot area, int size, Plot *room) {
    for (int tries = 0; tries < TRIES; tries++) {
        int free_cells = 0;
        *room = somewhere_in(area, size, size);
        FOR_CELLS(land, *room, x, y) {
            free_cells += !is_taken[y][x] && land->cells[y * MAP_SIZE + x] == TERRAIN_GRASS;
        }
        if (free_cells == size * size) {
            take(*room);
            return true;
        }
    }
    return false;
}

static void add_mine(Plot plot) {
    land->placements[land->placement_count++] =
        (Placement){PLACE_BUILDING | BUILDING_MINE, plot.x, plot.y};
}

static void add_start(LandKind kind, Plot clearing) {
    Plot keep = somewhere_in(grown(clearing, -1), BIG, BIG);
    if (kind == LAND_CORNERS) {
        keep.x = clearing.x ? land->width - BIG : 0;
        keep.y = clearing.y ? land->height - BIG : 0;
    }
    take(keep);
    land->start_x[land->start_count] = keep.x;
    land->start_y[land->start_count++] = keep.y;
}

// Each of these returns whether all that it adds fits and can be reached.

static bool add_terrain(int start, Terrain terrain, Plot area) {
    Plot plot;
    if (!find_room(area, GROVE, &plot)) {
        return false;
    }
    lay(terrain, plot);
    return reaches(start, plot);
}

static bool add_open_mine(int start, Plot area, int least_distance) {
    Plot mine;
    if (!find_room(area, BIG, &mine)) {
        return false;
    }
    add_mine(mine);
    return distance(mine, keep_plot(land, start)) >= least_distance && reaches(start, mine);
}

static bool add_moated_mine(int start, Plot clearing, bool has_gold) {
    const Plot keep = keep_plot(land, start);
    Plot pond;
    if (!find_room(grown(clearing, 2), POND, &pond)) {
        return false;
    }
    const Plot mine = grown(pond, -1);
    lay(TERRAIN_WATER, pond);
    lay(TERRAIN_GRASS, mine);
    add_mine(mine);
    return has_gold ? add_open_mine(start, grown(keep, 9), distance(mine, keep) + 2)
                    : add_terrain(start, TERRAIN_ROCK, grown(clearing, 2));
}

static bool furnish(LandKind kind, int start, Plot clearing, bool has_gold) {
    return (kind == LAND_MINE_OVER_WATER ? add_moated_mine(start, clearing, has_gold)
                                         : add_open_mine(start, clearing, BIG + 2)) &&
           add_terrain(start, TERRAIN_BAMBOO, clearing);
}

// ---- The whole

// They lie in opposite quarters of the map.
static void choose_clearings(LandKind kind, Plot clearings[COMMAND_SIDES]) {
    const int is_mirrored = between(0, 1);
    for (int start = 0; start < COMMAND_SIDES; start++) {
        const int in_x = kind == LAND_CORNERS ? 0 : between(0, (land->width / 2 - CLEARING) / 2);
        const int in_y = kind == LAND_CORNERS ? 0 : between(0, (land->height / 2 - CLEARING) / 2);
        clearings[start] =
            (Plot){start == is_mirrored ? in_x : land->width - CLEARING - in_x,
                   start == 0 ? in_y : land->height - CLEARING - in_y, CLEARING, CLEARING};
    }
}

static bool try_land(LandKind kind, bool has_gold) {
    Plot clearings[COMMAND_SIDES], spare;
    land->start_count = land->placement_count = 0;
    memset(is_taken, false, sizeof is_taken);
    choose_clearings(kind, clearings);
    lay_ground(kind, clearings);
    add_start(kind, clearings[0]);
    add_start(kind, clearings[1]);
    if (!furnish(kind, 0, clearings[0], has_gold) || !furnish(kind, 1, clearings[1], has_gold)) {
        return false;
    }
    take(clearings[0]);
    take(clearings[1]);
    for (int mines = kind == LAND_MINE_OVER_WATER ? 0 : between(0, 3); mines; mines--) {
        if (find_room(whole_of(land), BIG, &spare)) {
            add_mine(spare);
        }
    }
    return reaches(0, keep_plot(land, 1)) == (kind != LAND_ISLANDS);
}

void random_land(LandKind kind, unsigned seed) {
    const int least = kind == LAND_ISLANDS || kind == LAND_MINE_OVER_WATER ? 20 : MAP_MIN_SIZE;
    random_state = (seed * LAND_KINDS + kind + 1) * 2654435761U; // spreads neighbouring seeds
    command.scenario = (CommandScenario){0};
    *land = (CommandLevel){.seed = between(1, UINT8_MAX)};
    land->width = between(least, MAP_SIZE);
    land->height = between(least, MAP_SIZE);
    while (!try_land(kind, seed % NO_GOLD_EVERY != NO_GOLD_EVERY - 1)) {
    }
}

void print_land(FILE *file, const CommandLevel *map) {
    char rows[MAP_SIZE][MAP_SIZE + 1] = {{0}};
    const Plot whole = whole_of(map);
    FOR_CELLS(map, whole, x, y) {
        rows[y][x] = command_terrain[map->cells[y * MAP_SIZE + x] & CELL_TERRAIN_MASK].letter;
    }
    for (int start = 0; start < map->start_count; start++) {
        rows[map->start_y[start]][map->start_x[start]] = MAP_START_LETTER;
    }
    for (int mine = 0; mine < map->placement_count; mine++) {
        rows[map->placements[mine].y][map->placements[mine].x] =
            command_buildings[BUILDING_MINE].letter;
    }
    fprintf(file, "seed: %d\n\n", map->seed);
    for (int y = 0; y < map->height; y++) {
        fprintf(file, "%s\n", rows[y]);
    }
}
