// `kohei sim`: its answers, its table, its picture and its errors.
#include "image/png_file.h"
#include "play/land_picture.h"
#include "support/run.h"

#include <stdio.h>
#include <string.h>

// Two starts, at 2,2 and 12,12, each with gold and bamboo. The lake keeps all out of its corner.
#define LAND                                                                                       \
    "TTT........~~~~~\nT.....M....~~~~~\nT.S........~~~~~\n...........~~~~~\n"                     \
    "................\n................\n................\n................\n"                     \
    "................\n................\n................\n................\n"                     \
    "............S...\n........M......T\n...............T\n.............TTT\n"

// Whoever holds the first start wins in seconds, with no leader.
#define AMBUSH                                                                                     \
    "starts: fixed\nplace: 1 cannon 11,10\nplace: 1 cannon 12,10\nplace: 1 cannon 13,10\n"         \
    "place: 1 cannon 10,11\n"

typedef struct {
    int games, won, lost, drawn, percent;
} Row;

static const char *sim(const char *arguments) {
    const Run run = kohei(until_test_ends(format_text("sim a.map %s", arguments)));
    assert_string_equal(run.errors, "");
    assert_int_equal(run.status, 0);
    return run.out;
}

static Row row_of(const char *table, const char *label) {
    const char *line = strstr(table, until_test_ends(format_text("\n%s ", label)));
    Row row;
    assert_non_null(line);
    assert_int_equal(sscanf(line + 1 + strlen(label), "%d %d %d %d %d%%", &row.games, &row.won,
                            &row.lost, &row.drawn, &row.percent),
                     5);
    return row;
}

static void assert_row(const char *table, const char *label, Row expected) {
    const Row row = row_of(table, label);
    assert_memory_equal(&row, &expected, sizeof row);
}

TEST(nobody_wins_when_the_time_runs_out) {
    write_text("a.map", LAND);
    assert_string_equal(sim("--sides idle,idle --minutes 2"), "winner: none\nticks: 2400\n");
}

TEST(either_side_can_win) {
    write_text("a.map", LAND);
    assert_contains(sim("--sides hard,idle"), "winner: 1\nticks: ");
    assert_contains(sim("--sides IDLE,Hard"), "winner: 2\nticks: ");
}

TEST(the_seed_decides_the_match_and_defaults_to_the_maps) {
    write_text("a.map", "seed: 5\n" LAND);
    const char *fifth = sim("--sides hard,idle");
    assert_string_equal(sim("--sides hard,idle --seed 5"), fifth);
    assert_string_equal(sim("--sides hard,idle --seed 260"), fifth);
    assert_string_not_equal(sim("--sides hard,idle --seed 6"), fifth);
}

TEST(a_mission_is_judged_by_its_goal_against_its_own_opponent) {
    write_text("a.map", "goal: hold 30\nopponent: easy\n" LAND);
    assert_string_equal(sim("--sides idle,map"), "winner: 1\nticks: 600\n");
    assert_row(sim("--games 3"), "2 easy", (Row){3, 0, 3, 0, 0});
}

TEST(the_second_side_is_normal_only_if_the_map_names_no_opponent) {
    write_text("a.map", LAND);
    assert_contains(sim("--games 1 --minutes 1"), "\n2 normal ");
    write_text("a.map", "opponent: idle\n" LAND);
    assert_contains(sim("--games 1 --minutes 1"), "\n2 idle ");
}

TEST(each_side_plays_each_start_as_often) {
    write_text("a.map", LAND);
    const char *table = sim("--sides idle,hard --games 4");
    assert_row(table, "2,2", (Row){4, 2, 2, 0, 50});
    assert_row(table, "12,12", (Row){4, 2, 2, 0, 50});
    assert_row(table, "1 idle", (Row){4, 0, 4, 0, 0});
    assert_row(table, "2 hard", (Row){4, 4, 0, 0, 100});
    assert_row(sim("--games 3 --minutes 1"), "2,2", (Row){3, 0, 0, 3, 0});
}

TEST(the_table_shows_up_an_unfair_start) {
    write_text("a.map", AMBUSH LAND);
    const char *table = sim("--sides hard,hard --games 2");
    assert_row(table, "2,2", (Row){2, 2, 0, 0, 100});
    assert_row(table, "12,12", (Row){2, 0, 2, 0, 0});
    assert_row(table, "1 hard", (Row){2, 1, 1, 0, 50});
}

typedef struct {
    int blue, red;
} Changes;

// Pixels of a square of cells that a match has made bluer, and redder, than an idle one.
static Changes changes_in(const char *path, int left, int top, int cells) {
    Picture before, after;
    Changes changes = {0};
    assert_true(read_png("idle.png", &before));
    assert_true(read_png(path, &after));
    const Point corner = chart_point(left, top);
    const Area area = {corner.x, corner.y, cells * CHART_CELL, cells * CHART_CELL};
    for (size_t i = 0; i < area.width * area.height; i++) {
        const size_t x = area.x + i % area.width, y = area.y + i / area.width;
        const Colour was = picture_colour(&before, x, y), is = picture_colour(&after, x, y);
        const int bluer = (is.blue - is.red) - (was.blue - was.red);
        changes.blue += bluer > 20;
        changes.red += bluer < -20;
    }
    picture_free(&before);
    picture_free(&after);
    return changes;
}

TEST(the_picture_shows_who_walked_where) {
    write_text("a.map", "starts: fixed\n" LAND);
    sim("--sides idle,idle --minutes 1 --png idle.png");
    assert_string_equal(sim("--sides hard,hard --minutes 1 --png a.png"),
                        sim("--sides hard,hard --minutes 1"));
    const Changes first = changes_in("a.png", 4, 1, 2), second = changes_in("a.png", 10, 12, 2);
    const Changes lake = changes_in("a.png", 12, 0, 3);
    assert_true(first.blue > 100 && first.red == 0);
    assert_true(second.red > 100 && second.blue == 0);
    assert_int_equal(lake.blue + lake.red, 0);
}

// A centipede neither fights nor flees, so only its death can mark its cell.
TEST(the_picture_shows_who_died_where) {
    write_text("a.map", "starts: fixed\n" LAND);
    sim("--sides idle,idle --minutes 1 --png idle.png");
    write_text("a.map", "starts: fixed\nplace: 2 centipede 8,7\n" LAND);
    sim("--sides idle,idle --minutes 1 --png lives.png");
    write_text("a.map", "starts: fixed\nplace: 2 centipede 8,7\nplace: 1 turret 6,7\n" LAND);
    sim("--sides idle,idle --minutes 1 --png dies.png");
    assert_int_equal(changes_in("lives.png", 8, 7, 1).red, 0);
    assert_true(changes_in("dies.png", 8, 7, 1).red > 20);
    assert_true(changes_in("dies.png", 6, 7, 1).blue > 20);
}

TEST(misuse_is_named) {
    static const char *const CASES[][2] = {
        {"--seed x", "--seed takes a whole number"},
        {"--seed -1", "not '-1'"},
        {"--seed 99999999999999999999999", "from 0 to"},
        {"--minutes 0", "from 1 to 1000"},
        {"--minutes 1.5", "not '1.5'"},
        {"--games 0", "from 1 to 510"},
        {"--sides hard", "as in hard,easy"},
        {"--sides hard,", "as in hard,easy"},
        {"--sides hard,easy,idle", "as in hard,easy"},
        {"--sides hrad,easy", "the nearest is 'hard'"},
        {"--sides map,easy", "only the second can be the map's"},
        {"b.map", "'b.map' is a second"},
    };
    write_text("a.map", LAND);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_fails(2, until_test_ends(format_text("sim a.map %s", CASES[i][0])), "kohei",
                     CASES[i][1]);
    }
    write_text("a.map", "goal: hold 30\n" LAND);
    assert_fails(2, "sim a.map --games 256", "kohei", "only 255 different games");
}

TEST(bad_input_is_refused_and_spares_an_older_picture) {
    write_text("a.png", "older");
    write_text("a.map", "starts: fixd\n" LAND);
    assert_refused("sim a.map --png a.png", "a.map:1:9: ", "fixed");
    assert_refused("sim none.map --png a.png", "none.map: ", "");
    FILE *room = fopen("a.room", "w");
    for (int row = 0; row < 11; row++) {
        fputs("................\n", room);
    }
    fputs(".@............E.\n################\n", room);
    fclose(room);
    assert_refused("sim a.room --png a.png", "a.room: ", "kohei solve");
    write_text("a.map", LAND);
    assert_refused("sim a.map --minutes 1 --png a.map", "a.map: ", "also the input");
    assert_refused("sim a.map --minutes 1 --png no/a.png", "no/a.png: ", "its folder");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(nobody_wins_when_the_time_runs_out),
        FOLDER_TEST(either_side_can_win),
        FOLDER_TEST(the_seed_decides_the_match_and_defaults_to_the_maps),
        FOLDER_TEST(a_mission_is_judged_by_its_goal_against_its_own_opponent),
        FOLDER_TEST(the_second_side_is_normal_only_if_the_map_names_no_opponent),
        FOLDER_TEST(each_side_plays_each_start_as_often),
        FOLDER_TEST(the_table_shows_up_an_unfair_start),
        FOLDER_TEST(the_picture_shows_who_walked_where),
        FOLDER_TEST(the_picture_shows_who_died_where),
        FOLDER_TEST(misuse_is_named),
        FOLDER_TEST(bad_input_is_refused_and_spares_an_older_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
