// The keys that give a map sun and power.
#include "level/level.h"
#include "level/level_write.h"
#include "rules/command/command.h"
#include "support/level_text.h"
#include "support/run.h"
#include "tiled/tiles.h"

#include <string.h>

// Line 1 is for the keys under test.
static const char MAP[] = "KEY\n"
                          "starts: fixed\n"
                          "S...............\n"
                          "................\n"
                          "....M...........\n"
                          "................\n"
                          "................\n"
                          "..V.............\n"
                          "................\n"
                          "................\n"
                          "................\n"
                          "................\n"
                          "................\n"
                          "................\n"
                          "..........M.....\n"
                          "................\n"
                          "..............S.\n"
                          "................\n";

static const char EVERYTHING[] = "goal: build 2 lamp\n"
                                 "sun: 126\n"
                                 "power: on\n"
                                 "surges: on\n"
                                 "flares: on\n"
                                 "step: placing cable at plant: Lay one\n"
                                 "step: site 1 mirror: Good\n"
                                 "store: both wood 700\n"
                                 "place: 1 plant 2,5\n"
                                 "place: 1 lamp 6,5\n"
                                 "place: 2 battery 9,9\n"
                                 "place: 2 mirror 9,10";

static const char *wired(const char *lines) {
    return replaced(replaced(MAP, "KEY", lines), "..V...", "..V+++");
}

static Level read_text(const char *text) {
    Level level;
    write_text("in.map", text);
    assert_true(level_read("in.map", &level));
    return level;
}

static void start(const char *text) {
    const Level level = read_text(text);
    command.level = level.map;
    command.scenario = level.scenario;
    command_start();
}

TEST(all_is_off_unless_the_map_says_so) {
    const Level plain = read_text(replaced(MAP, "KEY", ""));
    const Level off = read_text(replaced(MAP, "KEY", "sun: off\npower: off\nsurges: off"));
    assert_int_equal(plain.map.options, MAP_STARTS_FIXED);
    assert_memory_equal(&plain.map, &off.map, sizeof plain.map);
}

TEST(the_sun_key_sets_the_hour) {
    static const struct {
        const char *line;
        int hour;
    } TIMES[] = {{"sun: dawn", 0},
                 {"sun: noon", HOUR_NOON},
                 {"sun: dusk", HOUR_DUSK},
                 {"sun: night", HOUR_NIGHT},
                 {"sun: 0", 0},
                 {"sun: 255", 255}};
    for (size_t i = 0; i < COUNT_OF(TIMES); i++) {
        start(replaced(MAP, "KEY", TIMES[i].line));
        assert_int_equal(command.level.options, MAP_STARTS_FIXED | MAP_SUN);
        assert_int_equal(command.sun.hour, TIMES[i].hour);
    }
}

TEST(one_store_line_may_serve_both_sides) {
    start(replaced(MAP, "KEY", "store: both gold 700\nstore: both mana 9\nstore: 2 gold 5"));
    assert_int_equal(COMMAND_GOLD(0), 700);
    assert_int_equal(COMMAND_GOLD(1), 5);
    assert_int_equal(command.sides.mana[0] + command.sides.mana[1], 2 * 9);
}

TEST(everything_comes_back_from_tiled_and_from_the_level_alone) {
    const Level level = read_text(wired(EVERYTHING));
    assert_int_equal(level.map.cells[5 * MAP_SIZE + 3], CELL_CABLE);
    assert_int_equal(level.scenario.goal.what, BUILDING_LAMP);
    for (int as_json = 0; as_json < 2; as_json++) {
        const char *tiled = as_json ? "out.tmj" : "out.tmx";
        assert_done(until_test_ends(format_text("level in.map -o %s", tiled)));
        assert_done(until_test_ends(format_text("level %s -o back.map", tiled)));
        assert_string_equal((const char *)read_file("back.map").data, wired(EVERYTHING));
    }
    Bytes text = {0};
    level_write_text(&level, &text);
    bytes_push(&text, 0);
    const Level again = read_text(until_test_ends(text.data));
    assert_memory_equal(&level.map, &again.map, sizeof level.map);
    assert_memory_equal(level.lesson, again.lesson, level.lesson_size);
}

TEST(the_older_tilesets_keep_their_tiles) {
    Sheet sheets[MAX_SHEETS];
    assert_int_equal(sheets_of(LEVEL_MAP, 0, sheets), 3);
    assert_int_equal(sheets[0].count, 35);
    assert_string_equal(sheets[0].tiles[34]->type, "garden 2");
    assert_int_equal(sheets[1].count, 8);
}

TEST(a_designers_own_tower_property_is_no_slip_for_power) {
    write_text("in.map", replaced(MAP, "KEY", "hint: tall"));
    assert_done("level in.map -o in.tmx");
    write_text("in.tmx",
               replaced((const char *)read_file("in.tmx").data, "name=\"hint\"", "name=\"tower\""));
    assert_int_equal(kohei("check in.tmx").status, 0);
}

TEST(what_lacks_its_key_is_refused) {
    static const Slip SLIPS[] = {
        {"KEY", "sun: on", "1:6: unknown time of day 'on'", "off, dawn, noon"},
        {"KEY", "sun: 256", "1:6: the hour cannot be", "from 0 to 255"},
        {"KEY", "power: yes", "1:8: unknown power 'yes'", "off"},
        {"KEY", "surges: on", "1:9: surges need a map with power", "'power: on'"},
        {"KEY", "flares: on", "1:9: flares need a map with power", "'power: on'"},
        {"KEY", "place: 1 mirror 8,8", "1:8: a sun mirror needs a map with power", "'power: on'"},
        {"KEY", "place: 1 lamp 8,8", "1:8: a lamp needs a map with nights", "'sun: dusk'"},
        {"KEY", "goal: build 1 battery", "1:7: a battery needs a map with power", "'power: on'"},
        {"KEY", "step: site 1 plant: Go", "1:7: a steam plant needs a map with", "'power: on'"},
        {"KEY", "power: on\nplace: 1 plant 8,8", "2:8: the steam plant needs a vent", "'V'"},
        {"KEY", "power: on\nplace: 1 lamp 2,5", "2:8: the lamp needs cell 2,5", "steam vent"},
        {"KEY", "power: on\nplace: 1 plant 2,5\nplace: 2 plant 2,5", "3:8: the steam plant needs",
         "move one"},
        {"KEY", "power: on\nstep: site 1 cable: Go", "2:14: unknown building 'cable'", "lamp"},
        {"KEY", "power: on\ngoal: raze plant", "2:7: the goal is met", "no steam plant"},
    };
    assert_slips_refused("in.map", MAP, SLIPS, COUNT_OF(SLIPS));
    static const Slip CABLE = {"..V.", "..V+", "8:4: a cable needs a map with power",
                               "'power: on'"};
    assert_slips_refused("in.map", replaced(MAP, "KEY", ""), &CABLE, 1);
}

TEST(check_warns_of_a_turret_that_is_joined_to_nothing) {
    write_text("in.map", wired("power: on\nplace: 1 plant 2,5\nplace: 1 turret 6,5"));
    assert_string_equal(kohei("check in.map").errors, "");
    write_text("in.map", wired("power: on\nplace: 1 plant 2,5\nplace: 1 turret 7,5"));
    const Run run = kohei("check in.map");
    assert_int_equal(run.status, 0);
    assert_contains(run.errors, "in.map:3:8: warning: the turret at 7,5 has no power");
}

TEST(sim_plays_and_draws_a_map_with_everything) {
    write_text("in.map", wired(strstr(EVERYTHING, "sun:")));
    assert_int_equal(
        kohei("sim in.map --sides hard,hard --games 2 --minutes 4 --png out.png").status, 0);
    assert_true(read_file("out.png").size > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(all_is_off_unless_the_map_says_so),
        FOLDER_TEST(the_sun_key_sets_the_hour),
        FOLDER_TEST(one_store_line_may_serve_both_sides),
        FOLDER_TEST(everything_comes_back_from_tiled_and_from_the_level_alone),
        FOLDER_TEST(the_older_tilesets_keep_their_tiles),
        FOLDER_TEST(a_designers_own_tower_property_is_no_slip_for_power),
        FOLDER_TEST(what_lacks_its_key_is_refused),
        FOLDER_TEST(check_warns_of_a_turret_that_is_joined_to_nothing),
        FOLDER_TEST(sim_plays_and_draws_a_map_with_everything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
