// The random maps are what they claim, or the opponent's tests on them would show nothing.
#include "level/level.h"
#include "support/command_lands.h"
#include "support/command_match.h"

#include <stdlib.h>

enum {
    SEEDS = 40
};

static bool reaches_terrain(int start, Terrain terrain) {
    for (int y = 0; y < command.level.height; y++) {
        for (int x = 0; x < command.level.width; x++) {
            if (cell_at(x, y) == terrain && start_reaches(&command.level, start, x, y, 1)) {
                return true;
            }
        }
    }
    return false;
}

// In cells from the start; MAP_SIZE if there is none.
static int nearest_mine(int start, bool is_reachable) {
    const CommandLevel *map = &command.level;
    int nearest = MAP_SIZE;
    for (const Placement *mine = map->placements; mine < map->placements + map->placement_count;
         mine++) {
        if (start_reaches(map, start, mine->x, mine->y, 2) == is_reachable) {
            nearest = MIN(nearest, MAX(abs(mine->x - map->start_x[start]),
                                       abs(mine->y - map->start_y[start])));
        }
    }
    return nearest;
}

static void check_start(LandKind kind, unsigned seed, int start) {
    const CommandLevel *map = &command.level;
    const bool has_gold = kind != LAND_MINE_OVER_WATER || seed % 4 != 3;

    assert_true(reaches_terrain(start, TERRAIN_BAMBOO));
    assert_int_equal(nearest_mine(start, true) < MAP_SIZE, has_gold);
    assert_true(has_gold || reaches_terrain(start, TERRAIN_ROCK));
    assert_int_equal(start_reaches(map, start, map->start_x[!start], map->start_y[!start], 2),
                     kind != LAND_ISLANDS);
    if (kind == LAND_MINE_OVER_WATER) {
        assert_true(nearest_mine(start, false) < nearest_mine(start, true));
    } else if (kind == LAND_CORNERS) {
        assert_int_equal(map->start_x[start] % (map->width - 2), 0);
        assert_int_equal(map->start_y[start] % (map->height - 2), 0);
    }
}

TEST(each_land_is_of_its_kind) {
    for (LandKind kind = 0; kind < LAND_KINDS; kind++) {
        for (unsigned seed = 0; seed < SEEDS; seed++) {
            random_land(kind, seed);
            check_start(kind, seed, 0);
            check_start(kind, seed, 1);
        }
    }
}

TEST(a_printed_land_is_a_sound_map) {
    for (unsigned seed = 0; seed < SEEDS; seed++) {
        FILE *file = fopen("land.map", "w");
        random_land(seed % LAND_KINDS, seed);
        print_land(file, &command.level);
        fclose(file);
        Level level;
        assert_true(level_read("land.map", &level));
        assert_memory_equal(&level.map, &command.level, offsetof(CommandLevel, placements));
        assert_memory_equal(level.map.cells, command.level.cells, MAP_CELLS);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_land_is_of_its_kind),
        FOLDER_TEST(a_printed_land_is_a_sound_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
