// Finding the way, and standing apart on arrival.
#include "support/command_match.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#define MAZES 200
#define ROOMS 16 // each way; they lie on even cells

static void carve_from(int x, int y) {
    static const int ways[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const int first = pick_below(4), turn = pick_below(2) ? 1 : 3;

    lay_terrain(TERRAIN_GRASS, x, y, 1, 1);
    for (int i = 0; i < 4; i++) {
        const int *way = ways[(first + i * turn) % 4];
        const int to_x = x + 2 * way[0], to_y = y + 2 * way[1];
        if (MIN(to_x, to_y) >= 0 && MAX(to_x, to_y) < MAP_SIZE && !is_open(to_x, to_y)) {
            lay_terrain(TERRAIN_GRASS, x + way[0], y + way[1], 1, 1);
            carve_from(to_x, to_y);
        }
    }
}

// From a maze with one way through, to one with loops and clearings.
static void maze(unsigned seed) {
    seed_picks(seed);
    meadow();
    command.level.placement_count = 0;
    lay_terrain(TERRAIN_ROCK, 0, 0, MAP_SIZE, MAP_SIZE);
    carve_from(0, 0);
    for (int holes = seed % 5 * 100; holes; holes--) {
        const int x = pick_below(MAP_SIZE);
        lay_terrain(TERRAIN_GRASS, x, pick_below(MAP_SIZE), 1, 1);
    }
}

typedef struct {
    int x, y;
} Cell;

static Cell random_room(void) {
    const int x = 2 * pick_below(ROOMS);
    return (Cell){x, 2 * pick_below(ROOMS)};
}

// In ticks, with diagonals wherever no corner is cut.
static int shortest_walk(Cell from, Cell to) {
    int steps[MAP_SIZE][MAP_SIZE] = {0};
    Cell queue[MAP_CELLS] = {from};

    steps[from.y][from.x] = 1;
    for (int head = 0, tail = 1; head < tail; head++) {
        const Cell at = queue[head];
        for (int way = 0; way < 9; way++) {
            const int x = at.x + way % 3 - 1, y = at.y + way / 3 - 1;
            if (is_open(x, y) && is_open(x, at.y) && is_open(at.x, y) && !steps[y][x]) {
                steps[y][x] = steps[at.y][at.x] + 1;
                queue[tail++] = (Cell){x, y};
            }
        }
    }
    assert_true(steps[to.y][to.x]);
    return (steps[to.y][to.x] - 1) * PACES_PER_CELL;
}

// Workers, because they leave the other side alone.
static void cross_maze(unsigned seed, int groups, int size) {
    Cell goals[MAX_UNITS];
    int limits[MAX_UNITS], walking = groups * size;
    bool arrived[MAX_UNITS] = {false};

    maze(seed);
    for (int group = 0; group < groups; group++) {
        const Cell start = random_room();
        goals[group] = random_room();
        limits[group] = shortest_walk(start, goals[group]) * 3 / 2 + 5 * SECONDS;
        place_units(SIDE_OF(group * size), UNIT_WORKER, size, start.x, start.y);
    }
    begin_match();
    for (int group = 0; group < groups; group++) {
        select_units(group * size, size);
        assert_accepted(order_at(ORDER_MOVE, goals[group].x, goals[group].y));
    }
    while (walking) {
        run_ticks(1);
        for (int unit = 0; unit < groups * size; unit++) {
            const int group = unit / size;
            if (!arrived[unit] && cells_from(unit, goals[group].x, goals[group].y) == 0) {
                arrived[unit] = true;
                walking--;
            } else if (!arrived[unit] && ticks_run >= limits[group]) {
                fail_msg("maze %u: unit %d is late after %d ticks", seed, unit, ticks_run);
            }
        }
    }
}

TEST(sixteen_cross_any_maze_in_good_time) {
    for (unsigned seed = 0; seed < MAZES; seed++) {
        cross_maze(seed, 1, 16);
    }
}

TEST(so_do_eight_groups_with_eight_goals) {
    for (unsigned seed = 0; seed < MAZES; seed++) {
        cross_maze(seed, 8, 8);
    }
}

TEST(more_goals_than_fields_are_served_in_turn) {
    maze(4);
    for (int unit = 0; unit < UNITS_PER_SIDE; unit++) {
        place_units(US, UNIT_WORKER, 1, 0, 0);
    }
    begin_match();
    for (int unit = 0; unit < UNITS_PER_SIDE; unit++) {
        select_units(unit, 1);
        order_at(ORDER_MOVE, unit / 2 * 2, unit % 2 ? 30 : 20);
    }
    run_ticks(120 * SECONDS);
    for (int unit = 0; unit < UNITS_PER_SIDE; unit++) {
        assert_true(cells_from(unit, unit / 2 * 2, unit % 2 ? 30 : 20) <= 1);
    }
}

TEST(units_move_within_a_tick_of_an_order) {
    for (int slice = 0; slice < TICKS_PER_UNIT_TURN * SLICES_PER_TICK; slice++) {
        meadow();
        place_units(US, UNIT_SPEARMAN, UNITS_PER_SIDE, 10, 10);
        begin_match();
        run_slices(slice);
        const CommandPieces before = command.pieces;
        order_at(ORDER_MOVE, 20, 10);
        run_ticks(1);
        for (int unit = 0; unit < UNITS_PER_SIDE; unit++) {
            assert_int_equal(command.pieces.x[unit], before.x[unit] + 1);
        }
    }
}

TEST(a_crowd_comes_to_rest_with_a_spot_each) {
    static const Cell goals[] = {{15, 15}, {31, 0}, {0, 31}};

    for (size_t i = 0; i < COUNT_OF(goals); i++) {
        bool taken[64][64] = {{false}};
        meadow();
        place_units(US, UNIT_SPEARMAN, UNITS_PER_SIDE, 10, 10);
        begin_match();
        order_at(ORDER_MOVE, goals[i].x, goals[i].y);
        run_ticks(40 * SECONDS);
        for (int unit = 0; unit < UNITS_PER_SIDE; unit++) {
            bool *spot = &taken[command.pieces.y[unit] / 4][command.pieces.x[unit] / 4];
            assert_false(*spot);
            *spot = true;
            assert_true(cells_from(unit, goals[i].x, goals[i].y) <= 4);
            assert_false(command.units.flags[unit] & UNIT_WALKING);
        }
    }
}

// The shore is nearest on the far side, which walking straight would not find.
TEST(with_no_way_they_stop_at_the_nearest_point) {
    for (int island = 0; island < 2; island++) {
        meadow();
        lay_terrain(TERRAIN_WATER, 10, 8, 12, 15);
        lay_terrain(TERRAIN_GRASS, 17, 14, 3 * island, 3);
        place_units(US, UNIT_SPEARMAN, 4, 5, 15);
        begin_match();
        order_at(ORDER_MOVE, 19, 15);
        run_ticks(25 * SECONDS);
        assert_int_equal(events_seen[COMMAND_EVENT_NO_WAY], 4);
        for (int unit = 0; unit < 4; unit++) {
            assert_int_equal(command.units.job[unit], JOB_GUARD);
            assert_true(cells_from(unit, 22, 15) <= 1);
        }
    }
}

TEST(a_route_is_made_again_when_a_site_shuts_it) {
    meadow();
    lay_terrain(TERRAIN_ROCK, 7, 0, 1, 20);
    lay_terrain(TERRAIN_GRASS, 7, 5, 1, 1);
    place_units(US, UNIT_SPEARMAN, 1, 0, 5);
    begin_match();
    order_at(ORDER_MOVE, 12, 5);
    run_ticks(SECONDS);
    assert_accepted(order_place(BUILDING_HOUSE, 7, 5));
    RUN_UNTIL(cells_from(0, 12, 5) == 0, 25 * SECONDS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sixteen_cross_any_maze_in_good_time),
        cmocka_unit_test(so_do_eight_groups_with_eight_goals),
        cmocka_unit_test(more_goals_than_fields_are_served_in_turn),
        cmocka_unit_test(units_move_within_a_tick_of_an_order),
        cmocka_unit_test(a_crowd_comes_to_rest_with_a_spot_each),
        cmocka_unit_test(with_no_way_they_stop_at_the_nearest_point),
        cmocka_unit_test(a_route_is_made_again_when_a_site_shuts_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
