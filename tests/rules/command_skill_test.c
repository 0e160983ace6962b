// Whole matches: whom each difficulty beats, on the shipped maps and on random ones.
#include "play/series.h"
#include "rules/command/map.h"
#include "support/command_lands.h"
#include "support/command_match.h"

#include <glob.h>
#include <string.h>

#define TIME_LIMIT (20 * TICKS_PER_MINUTE)
#define SKIRMISH_MAPS 12
#define RANDOM_MAPS 100
#define LADDER_GAMES 200

static glob_t maps;

// The cells that were grass at the start, and so stay open unless something is built on them.
static bool was_grass[MAP_SIZE][MAP_SIZE];
// Those of them that could then be walked to from the second side's Keep.
static bool was_joined[MAP_SIZE][MAP_SIZE];

static void join_from(bool joined[MAP_SIZE][MAP_SIZE], int x, int y) {
    if (is_open(x, y) && was_grass[y][x] && !joined[y][x]) {
        joined[y][x] = true;
        join_from(joined, x - 1, y);
        join_from(joined, x + 1, y);
        join_from(joined, x, y - 1);
        join_from(joined, x, y + 1);
    }
}

static bool has_door(bool joined[MAP_SIZE][MAP_SIZE], int piece) {
    const MapCell at = piece_cell(piece);
    const int size = command_buildings[command.pieces.kind[piece]].size;
    for (int y = MAX(at.y - 1, 0); y <= MIN(at.y + size, MAP_SIZE - 1); y++) {
        for (int x = MAX(at.x - 1, 0); x <= MIN(at.x + size, MAP_SIZE - 1); x++) {
            if (joined[y][x]) {
                return true;
            }
        }
    }
    return false;
}

static void remember_land(void) {
    for (int y = 0; y < MAP_SIZE; y++) {
        for (int x = 0; x < MAP_SIZE; x++) {
            was_grass[y][x] = is_open(x, y);
        }
    }
    memset(was_joined, 0, sizeof was_joined);
    const MapCell worker = piece_cell(FIRST_ENEMY);
    join_from(was_joined, worker.x, worker.y);
}

// The land is still in one piece, and still leads to each mine and each building that trains.
static void check_ways(void) {
    bool joined[MAP_SIZE][MAP_SIZE] = {0}, is_first = true;
    for (int y = 0; y < MAP_SIZE; y++) {
        for (int x = 0; x < MAP_SIZE; x++) {
            if (was_joined[y][x] && is_open(x, y) && !joined[y][x]) {
                assert_true(is_first);
                is_first = false;
                join_from(joined, x, y);
            }
        }
    }
    for (int piece = FIRST_MINE; piece < FIRST_WALL_PIECE; piece++) {
        const int kind = command.pieces.kind[piece];
        if (kind == BUILDING_MINE || command_buildings[kind].trained_kinds) {
            assert_int_equal(has_door(joined, piece), has_door(was_joined, piece));
        }
    }
}

static bool beats_idle(Skill skill) {
    command.scenario.skill[US] = SKILL_IDLE;
    command.scenario.skill[THEM] = skill;
    command_start();
    remember_land();
    for (int slice = 0; slice < TIME_LIMIT * SLICES_PER_TICK && !command.outcome; slice++) {
        const uint8_t site = command.mind.site;
        command_slice();
        if (command.mind.site != site) {
            check_ways();
        }
    }
    return command.outcome == COMMAND_LOST;
}

TEST(hard_and_easy_beat_idle_on_every_skirmish_map) {
    for (size_t map = 0; map < maps.gl_pathc; map++) {
        for (int seed = 1; seed <= 4; seed++) {
            load_map(maps.gl_pathv[map]);
            command.level.seed = seed;
            if (!beats_idle(seed <= 2 ? SKILL_HARD : SKILL_EASY)) {
                fail_msg("%s, seed %d", maps.gl_pathv[map], seed);
            }
        }
    }
}

TEST(hard_and_easy_beat_idle_from_the_enemy_camp_of_every_mission) {
    glob_t missions;
    assert_int_equal(glob("levels/command/campaign/*.map", 0, NULL, &missions), 0);
    for (size_t mission = 0; mission < missions.gl_pathc; mission++) {
        for (Skill skill = SKILL_EASY; skill <= SKILL_HARD; skill += SKILL_HARD - SKILL_EASY) {
            load_map(missions.gl_pathv[mission]);
            command.scenario = (CommandScenario){.skill = {SKILL_IDLE, skill}};
            if (play_match(TIME_LIMIT, NULL).winner != THEM) {
                fail_msg("%s, skill %d", missions.gl_pathv[mission], skill);
            }
        }
    }
    globfree(&missions);
}

TEST(hard_beats_idle_on_random_maps_and_never_walls_itself_in) {
    for (unsigned number = 0; number < RANDOM_MAPS; number++) {
        random_land(number % LAND_KINDS, number / LAND_KINDS);
        if (!beats_idle(SKILL_HARD)) {
            fail_msg("%s, seed %u", LAND_NAMES[number % LAND_KINDS], number / LAND_KINDS);
        }
    }
}

// A lone scout can raze an idle Keep before any wave sets out, or half the base is built.
TEST(its_waves_do_so_without_the_scouts) {
    for (unsigned number = 0; number < RANDOM_MAPS; number++) {
        random_land(number % LAND_KINDS, number / LAND_KINDS);
        command.scenario.numbers = opponent_skills[SKILL_HARD - SKILL_EASY];
        command.scenario.numbers.scouting = 0;
        if (!beats_idle(SKILL_OWN)) {
            fail_msg("%s, seed %u", LAND_NAMES[number % LAND_KINDS], number / LAND_KINDS);
        }
    }
}

// Pairs of games go round the maps. The second of a pair has the starts swapped.
static int wins_of(Skill stronger, Skill weaker) {
    int wins = 0;
    for (uint32_t game = 0; game < LADDER_GAMES; game++) {
        load_map(maps.gl_pathv[game / 2 % maps.gl_pathc]);
        const Series series = {.map = command.level,
                               .scenario = {.skill = {stronger, weaker}},
                               .first_seed = 1,
                               .tick_limit = TIME_LIMIT};
        wins += play_game(&series, game, NULL).winner == US;
    }
    print_message("%d wins in %d games\n", wins, LADDER_GAMES);
    return wins;
}

TEST(hard_beats_normal_three_times_in_four) {
    assert_true(wins_of(SKILL_HARD, SKILL_NORMAL) >= LADDER_GAMES * 3 / 4);
}

TEST(normal_beats_easy_three_times_in_four) {
    assert_true(wins_of(SKILL_NORMAL, SKILL_EASY) >= LADDER_GAMES * 3 / 4);
}

static int find_maps(__attribute__((unused)) void **state) {
    return glob("levels/command/*.map", 0, NULL, &maps) || maps.gl_pathc < SKIRMISH_MAPS;
}

static int forget_maps(__attribute__((unused)) void **state) {
    globfree(&maps);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hard_and_easy_beat_idle_on_every_skirmish_map),
        cmocka_unit_test(hard_and_easy_beat_idle_from_the_enemy_camp_of_every_mission),
        cmocka_unit_test(hard_beats_idle_on_random_maps_and_never_walls_itself_in),
        cmocka_unit_test(its_waves_do_so_without_the_scouts),
        cmocka_unit_test(hard_beats_normal_three_times_in_four),
        cmocka_unit_test(normal_beats_easy_three_times_in_four),
    };
    return cmocka_run_group_tests(tests, find_maps, forget_maps);
}
