// The shipped skirmish maps: various, even-handed, and quick when small.
#include "level/level.h"
#include "play/series.h"
#include "support/command_lands.h"
#include "support/command_match.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAPS = 12,
    DRILL_GROUND = 0, // the one map on which the sides begin differently
    // In cells, as the page before a skirmish has them.
    LARGEST_SMALL = 22 * 22,
    LARGEST_MEDIUM = 28 * 28,
    CAMP_REACH = 5,
    LEAST_ROOM = 60, // cells of grass so near a Keep
    GAMES = 4,
};

static Level maps[MAPS];

static int read_maps(void **state) {
    glob_t found;
    (void)state;
    assert_int_equal(glob("levels/command/*.map", 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, MAPS);
    for (size_t i = 0; i < MAPS; i++) {
        assert_true(level_read(found.gl_pathv[i], &maps[i]));
    }
    globfree(&found);
    return 0;
}

static int area(const CommandLevel *map) {
    return map->width * map->height;
}

TEST(there_are_maps_of_every_sort) {
    int sizes[3] = {0}, seas = 0, full_armies = 0;
    for (const Level *level = maps; level < maps + MAPS; level++) {
        const CommandLevel *map = &level->map;
        assert_true(level->hint[0]);
        sizes[(area(map) > LARGEST_SMALL) + (area(map) > LARGEST_MEDIUM)]++;
        command.level = *map;
        command.scenario = level->scenario;
        begin_match();
        if (command.live_units == MAX_UNITS) {
            full_armies++;
        } else if (level != &maps[DRILL_GROUND]) {
            seas += !start_reaches(map, 0, map->start_x[1], map->start_y[1], 2);
        }
    }
    assert_true(sizes[0] >= 3 && sizes[1] >= 3 && sizes[2] >= 3);
    assert_int_equal(seas, 1);
    assert_int_equal(full_armies, 1);
}

// What lies `across` and `down` from the top left of a start's Keep, turning each way that is
// asked about the Keep's middle. It does not tell whose a thing is.
static int thing_at(int start, int across, int down, int turns) {
    const CommandLevel *map = &command.level;
    const int x = map->start_x[start] + (turns & 1 ? 1 - across : across);
    const int y = map->start_y[start] + (turns & 2 ? 1 - down : down);
    if (x < 0 || y < 0 || x >= map->width || y >= map->height) {
        return TERRAIN_ROCK;
    }
    if (piece_at(x, y) != NO_PIECE) {
        const int kind = command.pieces.kind[piece_at(x, y)];
        return kind == BUILDING_KEEP ? TERRAIN_GRASS : TERRAIN_KINDS + kind;
    }
    return MIN(cell_at(x, y) & CELL_TERRAIN_MASK, TERRAIN_WALL);
}

static bool looks_like_first(int start, int turns) {
    for (int down = -MAP_SIZE; down <= MAP_SIZE; down++) {
        for (int across = -MAP_SIZE; across <= MAP_SIZE; across++) {
            if (thing_at(start, across, down, turns) != thing_at(0, across, down, 0)) {
                return false;
            }
        }
    }
    return true;
}

static int room_round(int start) {
    int room = 0;
    for (int down = -CAMP_REACH; down <= CAMP_REACH + 1; down++) {
        for (int across = -CAMP_REACH; across <= CAMP_REACH + 1; across++) {
            room += thing_at(start, across, down, 0) == TERRAIN_GRASS;
        }
    }
    return room;
}

TEST(every_start_has_room_and_the_same_land_about_it) {
    for (const Level *level = maps; level < maps + MAPS; level++) {
        command.level = level->map;
        command.scenario = level->scenario;
        begin_match();
        for (int start = 0; start < level->map.start_count; start++) {
            bool is_alike = level == &maps[DRILL_GROUND];
            for (int turns = 0; turns < 4; turns++) {
                is_alike |= looks_like_first(start, turns);
            }
            if (!is_alike || room_round(start) < LEAST_ROOM) {
                fail_msg("%s: start %d is cramped, or unlike the first", level->name, start + 1);
            }
        }
    }
}

// Returns how many games were not over in time.
static int check_pace(const Level *level, Skill skill) {
    const Series series = {.map = level->map,
                           .scenario = {.skill = {skill, skill}},
                           .tick_limit = 12 * TICKS_PER_MINUTE};
    int unfinished = 0;
    for (uint32_t game = 0; game < GAMES; game++) {
        const MatchResult result = play_game(&series, game, NULL);
        if (!result.first_blow || result.first_blow > 2 * TICKS_PER_MINUTE) {
            fail_msg("%s, skill %d, game %u: met at tick %u", level->name, skill, game,
                     result.first_blow);
        }
        unfinished += result.winner == NO_SIDE;
    }
    return unfinished;
}

TEST(on_a_small_map_the_sides_meet_in_two_minutes_and_finish_in_twelve) {
    for (const Level *level = maps; level < maps + MAPS; level++) {
        if (area(&level->map) <= LARGEST_SMALL) {
            // Equal sides are now and then too even.
            assert_true(check_pace(level, SKILL_NORMAL) + check_pace(level, SKILL_HARD) <= 1);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_are_maps_of_every_sort),
        cmocka_unit_test(every_start_has_room_and_the_same_land_about_it),
        cmocka_unit_test(on_a_small_map_the_sides_meet_in_two_minutes_and_finish_in_twelve),
    };
    return cmocka_run_group_tests(tests, read_maps, NULL);
}
