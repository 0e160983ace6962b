// The levels that `kohei new` writes, and the warnings that `kohei check` gives of edits to them.
#include "rules/command/tables.h"
#include "rules/siege/legend.h"
#include "support/level_text.h"
#include "support/run.h"

#include <glob.h>
#include <string.h>
#include <unistd.h>

static char *project;

static const char *starter(const char *kind) {
    const char *path = until_test_ends(format_text("starter.%s", kind));
    unlink(path);
    assert_done(until_test_ends(format_text("new %s %s", kind, path)));
    return (const char *)read_file(path).data;
}

// Air, these rows, and a floor.
static const char *room_of(const char *rows) {
    return until_test_ends(format_text(
        "%s%s################\n", repeated("................\n", 12 - count_lines(rows)), rows));
}

// `warning` is the start of the only one, after the file's name; or NULL for none.
static void assert_warning(const char *path, const char *text, const char *warning) {
    write_text(path, text);
    const Run run = kohei(until_test_ends(format_text("check %s", path)));
    assert_contains(run.errors, warning ? warning : "");
    assert_int_equal(count_lines(run.errors), warning != NULL);
    assert_int_equal(run.status, 0);
    assert_contains(run.out, ": ok\n");
}

static void assert_in_legend(const char *text, char letter, const char *name) {
    if (letter) {
        assert_contains(text, until_test_ends(format_text(" %c %s", letter, name)));
    }
}

TEST(a_new_room_is_sound_and_winnable_and_has_the_legend) {
    const char *text = starter("room");
    assert_warning("a.room", text, NULL);
    assert_int_equal(kohei("solve a.room").status, 0);
    for (size_t kind = 0; kind < SIEGE_CELL_KINDS; kind++) {
        assert_in_legend(text, siege_cell_legend[kind].letter, siege_cell_legend[kind].name);
    }
    for (size_t kind = 0; kind < SIEGE_DEFENDER_KINDS; kind++) {
        assert_in_legend(text, siege_defender_legend[kind].letter,
                         siege_defender_legend[kind].name);
    }
}

TEST(a_new_map_is_sound_and_winnable_and_has_the_legend) {
    const char *text = starter("map");
    assert_warning("a.map", text, NULL);
    assert_contains(kohei("sim a.map --sides hard,easy").out, "winner: 1");
    for (size_t kind = 0; kind < TERRAIN_KINDS; kind++) {
        assert_in_legend(text, command_terrain[kind].letter, "");
    }
}

TEST(a_new_level_for_tiled_is_the_same_level) {
    starter("room");
    starter("map");
    assert_done("level starter.room -o room.bin");
    assert_done("level starter.map -o map.bin");
    assert_done("new room a.tmx");
    assert_done("level a.tmx -o a.bin");
    assert_same_files("a.bin", "room.bin");
    assert_done("new map a.tmj");
    assert_done("level a.tmj -o a.bin");
    assert_same_files("a.bin", "map.bin");
}

TEST(a_warning_names_the_cell_of_a_tiled_map) {
    write_text("a.room", room_of("......=.........\n.E@.............\n"));
    assert_done("level a.room -o a.tmx");
    const Run run = kohei("check a.tmx");
    assert_int_equal(run.status, 0);
    assert_contains(run.errors, "cell 6,10: warning: the masonry");
}

TEST(new_replaces_nothing) {
    write_text("mine.room", "an evening's work");
    assert_refused("new room mine.room", "mine.room: ", "exists already");
    assert_int_equal(symlink("elsewhere", "link.map"), 0);
    assert_refused("new map link.map", "link.map: ", "exists already");
}

TEST(misuse_of_new_is_named) {
    assert_fails(2, "new a.room", "kohei new: ", "'room' or 'map'");
    assert_fails(2, "new room", "kohei new: ", "one file");
    assert_fails(2, "new room a.room b.room", "kohei new: ", "one file");
    assert_fails(2, "new room a.map", "kohei new: ", "must end in .room");
    assert_refused("new map no/a.map", "no/a.map: ", "its folder");
}

TEST(masonry_may_overhang_by_three_cells) {
    assert_warning("a.room", room_of("......====......\n.E@...T.........\n"), NULL);
    assert_warning("a.room", room_of("......=====.....\n.E@...T.........\n"),
                   "a.room:11:11: warning: the masonry at 10,10 is unsupported, and 1 cell ");
}

TEST(masonry_that_rests_on_what_falls_is_counted_with_it) {
    assert_warning("a.room", room_of("........===.....\n.........=......\n.E@.............\n"),
                   "a.room:11:10: warning: the masonry at 9,10 is unsupported, and 4 cells");
}

TEST(only_bedrock_seals_a_thing_off) {
    assert_warning("a.room", room_of("..............==\n.E@...........=$\n"), NULL);
    assert_warning("a.room", room_of("...............#\n.E@...........#$\n"),
                   "a.room:12:16: warning: the prize at 15,11 is unreachable");
    assert_warning("a.room", room_of("#...............\nE#@.............\n"), "the exit at 0,11");
    assert_warning("a.room", room_of("#...............\nK#@E............\n"), "the powder at 0,11");
}

TEST(a_target_may_be_blasted_past_a_corner) {
    assert_warning("a.room", room_of("#...............\nX#@E............\n"), NULL);
    assert_warning("a.room", room_of("##..............\nX#@E............\n"), "the target at 0,11");
}

TEST(a_start_is_unfair_only_if_nothing_saves_the_sapper) {
    assert_warning("a.room", room_of("....#@#.........\n.E..#^#.........\n"),
                   "a.room:11:6: warning: the start is unfair: the sapper is spiked");
    assert_warning("a.room",
                   room_of(".....@..........\n................\n................\n"
                           ".E...^..........\n"),
                   NULL);
}

TEST(errors_and_warnings_come_in_one_run_in_the_order_of_the_file) {
    write_text("a.room",
               until_test_ends(format_text("name: A name that runs out of its box\n%sgoal: steel\n",
                                           room_of("......=.........\n.E@.............\n"))));
    const Run run = kohei("check a.room");
    assert_int_equal(run.status, 1);
    assert_int_equal(count_lines(run.errors), 3);
    assert_contains(run.errors, "shorten it by 11\na.room:12:7: warning: the masonry");
    assert_contains(run.errors, "beneath it\na.room:15:7: unknown goal");
}

TEST(a_grid_that_is_not_understood_brings_no_warnings) {
    write_text("a.room", room_of("......=.........\n.E@...?.........\n"));
    assert_refused("check a.room", "a.room:12:7: ", "unknown letter");
}

TEST(warnings_stop_no_other_command) {
    write_text("a.room", room_of("......=.........\n.E@.............\n"));
    assert_done("level a.room -o a.bin");
}

// 32x16, with these rows from row 3, under the two starts.
static const char *map_of(const char *keys, const char *rows) {
    return until_test_ends(
        format_text("%s\n..S.........................S...\n%s%s%s", keys,
                    repeated("................................\n", 2), rows,
                    repeated("................................\n", 13 - count_lines(rows))));
}

TEST(a_mine_behind_bamboo_or_a_wall_is_within_reach_and_one_behind_water_is_not) {
    const char *text = map_of("", "..............~~~~..............\n"
                                  "..............~M.~..............\n"
                                  "..............~..~..............\n"
                                  "..............~~~~..............\n");
    assert_warning("a.map", text, "a.map:6:16: warning: the gold mine at 15,4 is unreachable");
    assert_warning("a.map", replaced(text, "~~~~", "~TT~"), NULL);
    assert_warning("a.map", replaced(text, "~~~~", "~YY~"), NULL);
    assert_warning("a.map",
                   until_test_ends(format_text("goal: hold 60%s", replaced(text, "M", "T"))),
                   "a.map:6:16: warning: all the bamboo");
}

TEST(a_skirmish_needs_gold_and_a_way_between_its_starts) {
    assert_warning("a.map", map_of("", ""), "a.map:2:1: warning: there is no gold mine");
    assert_warning("a.map", map_of("goal: hold 60", ""), NULL);
    const char *river = replaced(
        replaced(map_of("", "..M.........................M...\n"),
                 "................................\n", "...............~................\n"),
        "..M.........................M...", "..M............~............M...");
    assert_warning("a.map", river, NULL); // forded on the starts' row
    assert_warning(
        "a.map", replaced(river, "..S.............", "..S............~"),
        "a.map:2:29: warning: the start at 28,0 is unreachable on foot from the start at 2,0");
}

TEST(a_start_far_from_gold_or_bamboo_is_unfair_except_in_a_mission) {
    static const char GOLD[] = "..M.............................\n";
    assert_warning("a.map", map_of("", GOLD),
                   "a.map:2:29: warning: the start at 28,0 is unfair: it is 27 steps from gold, "
                   "and the start at 2,0 is 2");
    assert_warning("a.map", map_of("", "..T...........M.................\n"),
                   "28 steps from bamboo");
    assert_warning("a.map", map_of("", "..............M.................\n"), NULL);
    assert_warning("a.map", map_of("goal: hold 60", GOLD), NULL);
}

TEST(a_start_that_is_cut_off_from_gold_is_unfair) {
    const char *text = map_of("", "..M......................#######\n");
    text = replaced(replaced(text, "...S...\n", "#..S...\n"),
                    "S...\n................................\n"
                    "................................\n",
                    "S...\n.........................#......\n"
                    ".........................#......\n");
    assert_warning("a.map", replaced(text, "#", "Y"),
                   "the start at 28,0 is unfair: it has no open way to gold");
}

TEST(a_start_with_the_smaller_share_of_mines_is_unfair) {
    assert_warning("a.map", map_of("", "M.M.M.......................M...\n"),
                   "the start at 28,0 is unfair: it is the nearer to 1 of the gold mines, and "
                   "the other to 3");
}

TEST(the_shipped_levels_warn_only_of_what_is_meant_for_centipedes) {
    assert_int_equal(symlink(until_test_ends(format_text("%s/levels", project)), "levels"), 0);
    glob_t found;
    assert_int_equal(glob("levels/{siege/*.room,command/*.map,command/campaign/*.map}", GLOB_BRACE,
                          NULL, &found),
                     0);
    Bytes errors = {0};
    for (size_t i = 0; i < found.gl_pathc; i += 8) {
        Bytes line = {0};
        bytes_print(&line, "check");
        for (size_t file = i; file < i + 8 && file < found.gl_pathc; file++) {
            bytes_print(&line, " %s", found.gl_pathv[file]);
        }
        bytes_push(&line, '\0');
        bytes_print(&errors, "%s", kohei(until_test_ends(line.data)).errors);
    }
    globfree(&found);
    bytes_push(&errors, '\0');
    const char *text = until_test_ends(errors.data);
    assert_contains(text, "07-moon-pond.map:19:11: warning: the gold mine");
    assert_contains(text, "12-pearl-chain.map:25:16: warning: the gold mine");
    assert_contains(text, "09-two-isles.map:21:23: warning: the start at 22,12 is unreachable");
    assert_int_equal(count_lines(text), 3);
}

TEST(accents_fold_alike_whether_composed_or_not) {
    const char *text = starter("room");
    write_text("plain.room", replaced(text, "My Room", "Kohei's \"Cafe\""));
    assert_done("level plain.room -o plain.bin");
    write_text("a.room", replaced(text, "My Room", "Ko\u0304hei\u2019s \u201CCaf\u00E9\u201D"));
    assert_done("level a.room -o a.bin");
    assert_same_files("a.bin", "plain.bin");
}

TEST(what_an_editor_or_a_terminal_adds_is_named) {
    write_file("a.room", "\xFF\xFEn\0a\0", 6);
    assert_refused("check a.room", "a.room: ", "byte 4 is a zero, as in UTF-16");
    write_text("a.room", replaced(starter("room"), "; A room", "\x1B[32m; A room"));
    assert_refused("check a.room", "a.room:1:1: ", "control code, U+001B");
    write_text("a.briefing", "Doubt: Are we sure?\n\x1A");
    assert_refused("check a.briefing", "a.briefing:2:1: ", "control code, U+001A");
}

int main(void) {
    project = get_current_dir_name();
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(a_new_room_is_sound_and_winnable_and_has_the_legend),
        FOLDER_TEST(a_new_map_is_sound_and_winnable_and_has_the_legend),
        FOLDER_TEST(a_new_level_for_tiled_is_the_same_level),
        FOLDER_TEST(a_warning_names_the_cell_of_a_tiled_map),
        FOLDER_TEST(new_replaces_nothing),
        FOLDER_TEST(misuse_of_new_is_named),
        FOLDER_TEST(masonry_may_overhang_by_three_cells),
        FOLDER_TEST(masonry_that_rests_on_what_falls_is_counted_with_it),
        FOLDER_TEST(only_bedrock_seals_a_thing_off),
        FOLDER_TEST(a_target_may_be_blasted_past_a_corner),
        FOLDER_TEST(a_start_is_unfair_only_if_nothing_saves_the_sapper),
        FOLDER_TEST(errors_and_warnings_come_in_one_run_in_the_order_of_the_file),
        FOLDER_TEST(a_grid_that_is_not_understood_brings_no_warnings),
        FOLDER_TEST(warnings_stop_no_other_command),
        FOLDER_TEST(a_mine_behind_bamboo_or_a_wall_is_within_reach_and_one_behind_water_is_not),
        FOLDER_TEST(a_skirmish_needs_gold_and_a_way_between_its_starts),
        FOLDER_TEST(a_start_far_from_gold_or_bamboo_is_unfair_except_in_a_mission),
        FOLDER_TEST(a_start_that_is_cut_off_from_gold_is_unfair),
        FOLDER_TEST(a_start_with_the_smaller_share_of_mines_is_unfair),
        FOLDER_TEST(the_shipped_levels_warn_only_of_what_is_meant_for_centipedes),
        FOLDER_TEST(accents_fold_alike_whether_composed_or_not),
        FOLDER_TEST(what_an_editor_or_a_terminal_adds_is_named),
    };
    return cmocka_run_group_tests_name("Check", tests, NULL, NULL);
}
