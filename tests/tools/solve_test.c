// `kohei solve`, as a designer uses it.
#include "support/level_text.h"
#include "support/run.h"

#include "cli/subcommand.h"
#include "level/level.h"
#include "play/replay_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The rows stand on the room's floor at the left, in bedrock.
static void write_room(const char *keys, const char *rows) {
    Bytes text = {0};
    bytes_print(&text, "%s\n%s", keys,
                repeated("################\n", SIEGE_ROWS - count_lines(rows)));
    for (int length; *rows; rows += length + 1) {
        length = (int)strcspn(rows, "\n");
        bytes_print(&text, "%.*s%s\n", length, rows,
                    repeated("#", (size_t)(SIEGE_COLUMNS - length)));
    }
    write_file("a.room", text.data, text.size);
    free(text.data);
}

static const char *solved(const char *options) {
    const Run run = kohei(until_test_ends(format_text("solve a.room %s", options)));
    if (run.status != EXIT_DONE || *run.errors) {
        fail_msg("exit %d: %s\n%s", run.status, run.errors, read_file("a.room").data);
    }
    return run.out;
}

static void assert_no_way(const char *options, const char *reason) {
    assert_fails(EXIT_NO_WAY, until_test_ends(format_text("solve a.room -o a.pad %s", options)),
                 "a.room: no way found", reason);
}

static void assert_replay_wins(const char *path) {
    Level level;
    Bytes pads = {0};
    Solution solution;
    assert_true(level_read("a.room", &level) && replay_read(path, &pads));
    assert_true(solution_replay(&level.room, &pads, &solution));
    free(pads.data);
    free(solution.pads.data);
}

static const char TUNNEL[] = "@.%%%.E\n";
// Far more states than any test allows, and no way out.
static const char QUARRY[] =
    "..............#E\n..............##\n%%%%%%@%%%%%%%##\nTTTTTTTTKKKKKK##\n";

TEST(a_solution_is_told_in_words) {
    write_room("", TUNNEL);
    assert_contains(solved(""), "solution: dig 2,12; dig 3,12; dig 4,12\nactions: 3\n"
                                "actions, a straight tunnel counting once: 1\nverbs: dig\n");
    assert_contains(solved(""), "\nstates a second: ");
}

TEST(a_tunnel_that_bends_counts_twice) {
    write_room("", "@%%%\n###%\n###%\n###E\n");
    assert_contains(solved(""), "actions: 5\nactions, a straight tunnel counting once: 2\n");
}

TEST(both_kinds_of_output_win_and_are_the_same_every_time) {
    write_room("", TUNNEL);
    solved("--states 1000 -o one.fm2");
    solved("--states 1000 -o two.fm2");
    solved("-o a.pad");
    assert_same_files("one.fm2", "two.fm2");
    assert_replay_wins("one.fm2");
    assert_replay_wins("a.pad");
    assert_contains((const char *)read_file("one.fm2").data,
                    repeated("|0|........|........||\n", 120));
    assert_contains((const char *)read_file("a.pad").data, "; dig 3,12\n1 BR\n");
}

TEST(it_can_do_what_a_player_can) {
    static const char *const FEATS[] = {
        "....\n..E.\n@.##\n",                           // a ledge
        ".....\n.....\n@...E\n#~~##\n",                 // a gap of two
        "@..\n#.#\n#..\n#.#\n#.E\n#.#\n#~#\n",          // steering past one opening into the next
        "E.\nH#\nH#\n@#\n",                             // a hanging ladder
        "@H#\n#H#\n#.#\n#.E\n#~#\n",                    // dropping from one
        "......\n@..G.E\n",                             // jumping a walker
        "#####..##\n@........\n#####.###\nE.....G..\n", // waiting for a patrol to go by
    };
    for (size_t i = 0; i < COUNT_OF(FEATS); i++) {
        write_room("", FEATS[i]);
        assert_contains(solved("--without dig"), "actions: 0\n");
    }
}

TEST(and_no_more) {
    static const char *const FEATS[] = {"...\n..E\n..#\n@.#\n", ".....\n.....\n@...E\n#~~~#\n",
                                        "@..G.E\n", "E.\nH#\nH#\n.#\n@#\n"};
    for (size_t i = 0; i < COUNT_OF(FEATS); i++) {
        write_room("", FEATS[i]);
        assert_no_way("", "ran out of moves");
    }
}

TEST(each_verb_is_used_and_can_be_forbidden) {
    static const struct {
        const char *verb, *keys, *rows;
    } ROOMS[] = {
        {"dig", "", TUNNEL},
        {"block", "carry: earth 1", ".....\n@...E\n#~~~#\n"},
        {"ladder", "carry: wood 1", "..\n.E\n.#\n@#\n"},
        {"blast", "carry: powder 1", "@....=E\n"},
        {"fuse", "carry: powder 1\ngoal: destroy", "E....\n#===H\n#X.@H\n"},
        {"collapse", "goal: destroy", "##=\nE@T\n##X\n"},
    };
    for (size_t i = 0; i < COUNT_OF(ROOMS); i++) {
        write_room(ROOMS[i].keys, ROOMS[i].rows);
        assert_contains(strstr(solved(""), "verbs:"), ROOMS[i].verb);
        assert_no_way(until_test_ends(format_text("--without %s", ROOMS[i].verb)),
                      "ran out of moves");
    }
}

TEST(without_may_repeat) {
    write_room("carry: earth 1, wood 1", "...\n..E\n..#\n@.#\n");
    assert_contains(solved("--without block"), "verbs: ladder\n");
    assert_contains(solved("--without LADDER"), "verbs: block\n");
    assert_no_way("--without block --without ladder", "ran out of moves");
}

TEST(it_says_what_it_ran_out_of) {
    write_room("", "..#E\n@.##\n");
    assert_no_way("", "ran out of moves; change the room, or try --no-pruning");
    assert_no_way("--no-pruning", "ran out of moves, with pruning off");
    write_room("", QUARRY);
    assert_no_way("--states 500", "ran out of states");
    assert_no_way("--seconds 1", "ran out of time");
    assert_no_way("--memory 1 --states 1000000", "ran out of memory");
}

TEST(a_planted_shortcut_is_found) {
    static const char ROWS[] = "...#...\n...%...\n...%...\n@..%..E\n";
    write_room("needs: dig", ROWS);
    assert_contains(solved("--needs"), "without dig: no way found; ran out of moves");
    write_room("needs: dig", replaced(replaced(ROWS, "#", "."), "..%...\n", ".H%...\n"));
    const Run run = kohei("solve a.room --needs");
    assert_int_equal(run.status, EXIT_BAD_INPUT);
    assert_contains(run.out, "without dig: won by no action\n");
    assert_contains(run.errors, "a.room: the room does not need dig");
}

TEST(best_goes_the_long_way_round_for_fewer_actions) {
    write_room("", "H....%......\nH##########.\nH##########.\nH##########.\nH@%%......E.\n");
    assert_contains(solved(""), "actions: 2\n");
    const char *out = solved("--best --without block");
    assert_contains(out, "solution: dig 5,8\n");
    assert_contains(out, "fewer actions: none found; ran out of moves\n");
}

TEST(a_recording_beside_the_room_is_verified_instead) {
    write_room("", TUNNEL);
    solved("-o a.fm2");
    assert_contains(solved("--states 1"), "recorded: a.fm2 was replayed, and wins\nsolution: dig");
    assert_no_way("--states 1 --unaided", "ran out of states");
    assert_no_way("--without dig", "ran out of moves");
    write_room("", "@.%%%%E\n");
    assert_refused("solve a.room", "a.fm2: does not win a.room", "--unaided");
    assert_null(strstr(solved("-o a.fm2"), "recorded"));
    assert_null(strstr(solved("-o ./a.fm2"), "recorded"));
}

TEST(a_replay_is_not_written_over) {
    write_room("", "@.E\n");
    write_text("mine.pad", "; Walk.\n30 R\n");
    assert_refused("solve a.room --replay mine.pad -o ./mine.pad",
                   "./mine.pad: ", "also the input");
}

TEST(a_replay_that_the_cartridge_would_interrupt_does_not_win) {
    write_room("", "E..@\n");
    write_text("b.pad", "4 L\n1 SL\n60 L\n");
    assert_refused("solve a.room --replay b.pad", "b.pad: ", "Start pauses the game after 5 steps");
    write_text("b.pad", "4 L\n2 s\n60 sL\n");
    assert_refused("solve a.room --replay b.pad", "b.pad: ", "asks for undo after 7 steps");
    // Select while running is no undo, and what follows the win is not played.
    write_text("b.pad", "4 L\n2 sL\n60 L\n1 S\n");
    assert_contains(solved("--replay b.pad"), "and wins");

    const char *walk = repeated("|0|.L......|||\n", 60);
    write_text("b.fm2", until_test_ends(format_text("palFlag 0\n|2|........|||\n%s", walk)));
    assert_contains(solved("--replay b.fm2"), "and wins");
    write_text("b.fm2", until_test_ends(format_text("|0|.L......|||\n|1|........|||\n%s", walk)));
    assert_refused("solve a.room --replay b.fm2", "b.fm2:2:2: ", "reset");
    write_text("b.fm2", until_test_ends(format_text("version 3\npalFlag 1\n%s", walk)));
    assert_refused("solve a.room --replay b.fm2", "b.fm2:2:1: ", "NTSC");
}

TEST(a_written_replay_becomes_a_movie) {
    write_room("", "@.E\n");
    write_text("mine.pad", "; Walk.\r\n\r\n5 -\r\n 30 R \r\n");
    assert_contains(solved("--replay mine.pad -o b.fm2"), "recorded: mine.pad");
    assert_replay_wins("b.fm2");
}

TEST(bad_replays_are_refused) {
    write_room("", TUNNEL);
    write_text("b.pad", "3 R\n4 RX\n");
    assert_refused("solve a.room --replay b.pad", "b.pad:2:4: ", "like '6 AR'");
    write_text("b.pad", "99999999999999999999999 R\n");
    assert_refused("solve a.room --replay b.pad", "b.pad:1:1: ", "shorter");
    write_text("b.fm2", "version 3\n|0|R..\n");
    assert_refused("solve a.room --replay b.fm2", "b.fm2:2:1: ", "like |0|");
    assert_refused("solve a.room --replay none.fm2", "none.fm2: ", "");
}

TEST(bad_usage_and_bad_rooms_are_refused) {
    static const char *const MISUSES[][2] = {
        {"--without keg", "one of dig, block, ladder, blast, fuse and collapse"},
        {"--without dig,block", "give each --without one"},
        {"--seconds 0", "whole number"},
        {"--states -5", "whole number"},
        {"--memory 1e3", "whole number"},
        {"-o a.txt", "must end in .fm2 or .pad"},
        {"--replay a.pad --without dig", "cannot go"},
    };
    write_room("", TUNNEL);
    for (size_t i = 0; i < COUNT_OF(MISUSES); i++) {
        assert_fails(EXIT_BAD_USAGE, until_test_ends(format_text("solve a.room %s", MISUSES[i][0])),
                     "kohei solve: ", MISUSES[i][1]);
    }
    write_room("needs: dig, fly", TUNNEL);
    assert_refused("solve a.room", "a.room:1:13: ", "verb");
}

// A path of soft cells is laid along the floor, so there is always a way.
TEST(it_wins_seeded_rooms_that_it_has_never_seen) {
    enum {
        ROOMS = 25,
        WIDTH = 10,
        HEIGHT = 5
    };
    static const char SCENERY[] = "....##%%TH^", PATH[] = "..%T&K";
    for (unsigned room = 1; room <= ROOMS; room++) {
        char rows[HEIGHT][WIDTH + 1], text[sizeof rows + 1] = "";
        unsigned seed = room;
        for (int y = 0; y < HEIGHT; y++) {
            const char *letters = y == HEIGHT - 1 ? PATH : SCENERY;
            for (int x = 0; x < WIDTH; x++) {
                rows[y][x] = letters[(size_t)rand_r(&seed) % strlen(letters)];
            }
            rows[y][WIDTH] = '\n';
        }
        rows[HEIGHT - 1][0] = 'E';
        rows[HEIGHT - 1][1 + rand_r(&seed) % (WIDTH - 2)] = '@';
        rows[HEIGHT - 1][WIDTH - 1] = '$';
        write_room("goal: steal", memcpy(text, rows, sizeof rows));
        solved("--states 20000 -o a.pad");
        assert_replay_wins("a.pad");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(a_solution_is_told_in_words),
        FOLDER_TEST(a_tunnel_that_bends_counts_twice),
        FOLDER_TEST(both_kinds_of_output_win_and_are_the_same_every_time),
        FOLDER_TEST(it_can_do_what_a_player_can),
        FOLDER_TEST(and_no_more),
        FOLDER_TEST(each_verb_is_used_and_can_be_forbidden),
        FOLDER_TEST(without_may_repeat),
        FOLDER_TEST(it_says_what_it_ran_out_of),
        FOLDER_TEST(a_planted_shortcut_is_found),
        FOLDER_TEST(best_goes_the_long_way_round_for_fewer_actions),
        FOLDER_TEST(a_recording_beside_the_room_is_verified_instead),
        FOLDER_TEST(a_replay_is_not_written_over),
        FOLDER_TEST(a_replay_that_the_cartridge_would_interrupt_does_not_win),
        FOLDER_TEST(a_written_replay_becomes_a_movie),
        FOLDER_TEST(bad_replays_are_refused),
        FOLDER_TEST(bad_usage_and_bad_rooms_are_refused),
        FOLDER_TEST(it_wins_seeded_rooms_that_it_has_never_seen),
    };
    return cmocka_run_group_tests_name("kohei solve", tests, NULL, NULL);
}
