#include "io/input.h"
#include "level/room_text.h"
#include "support/level_text.h"
#include "support/run.h"

#include <string.h>

#define GRID                                                                                       \
    "&...............\n"                                                                           \
    "................\n"                                                                           \
    "................\n"                                                                           \
    "................\n"                                                                           \
    "................\n"                                                                           \
    "................\n"                                                                           \
    "................\n"                                                                           \
    "................\n"                                                                           \
    "......%%...H....\n"                                                                           \
    "......%%...T....\n"                                                                           \
    "GE@...%%.G.T.G$.\n"                                                                           \
    "%%%%%%%%%%%%%%%%\n"                                                                           \
    "################\n"

// The grid is on lines 7 to 19.
static const char ROOM[] = "name: First Cut\n"
                           "goal: steal\n"
                           "carry: earth 1, powder 9\n"
                           "hint: Aim: B digs ; try it?\n"
                           "face: 13,10 right\n"
                           "\n" GRID;

static const SiegeRoom *convert(const char *text) {
    write_text("in.room", text);
    assert_done("level in.room -o out.bin");
    return (const void *)read_file("out.bin").data;
}

static const char *name_of(const SiegeRoom *room) {
    return (const char *)(room + 1);
}

TEST(a_room_gives_its_struct_then_name_and_hint) {
    static const char TEXTS[] = "First Cut\0Aim: B digs ; try it?";
    const SiegeRoom *room = convert(replaced(ROOM, "\n\n", "\npar: 12\nsky: day\n"));
    assert_int_equal(read_file("out.bin").size, sizeof *room + sizeof TEXTS);
    assert_memory_equal(name_of(room), TEXTS, sizeof TEXTS);
    assert_int_equal(room->goal, GOAL_STEAL);
    assert_int_equal(room->sky, SKY_DAY);
    assert_int_equal(room->par, 12);
    assert_memory_equal(room->carry, "\1\0\11", 3);
    assert_int_equal(room->start, SIEGE_CELL(2, 10));
    assert_int_equal(room->cells[0], CELL_RUBBLE);
    assert_int_equal(room->cells[SIEGE_CELL(11, 8)], CELL_LADDER);
    assert_int_equal(room->cells[SIEGE_CELL(15, 12)], CELL_BEDROCK);
    const uint8_t row[] = {CELL_AIR,   CELL_EXIT,  CELL_AIR,   CELL_AIR, CELL_AIR, CELL_AIR,
                           CELL_EARTH, CELL_EARTH, CELL_AIR,   CELL_AIR, CELL_AIR, CELL_TIMBER,
                           CELL_AIR,   CELL_AIR,   CELL_PRIZE, CELL_AIR};
    assert_memory_equal(&room->cells[SIEGE_CELL(0, 10)], row, sizeof row);
    assert_int_equal(room->defender_count, 3);
    assert_memory_equal(room->defender_cell, "\xA0\xA9\xAD", 3);
    const uint8_t facings[] = {FACING_RIGHT, FACING_LEFT, FACING_RIGHT};
    assert_memory_equal(room->defender_facing, facings, sizeof facings);
}

TEST(only_the_grid_is_required) {
    const SiegeRoom *room = convert(GRID);
    assert_int_equal(room->goal, GOAL_ESCAPE);
    assert_memory_equal(name_of(room), "\0", 2);
    assert_string_equal(kohei("check in.room").out, "in.room: ok\n");
}

TEST(the_way_a_file_is_saved_changes_nothing) {
    static const char *const EDITS[][2] = {
        {"\n", "\r\n"},
        {"\n", "\r"},
        {"\n", "\n\n"},
        {"\n", " \t\xC2\xA0\n\t  "},
        {"\n", "\n  ; goal: destroy, \xE6\x94\xBB\n"},
        {"name", "\xEF\xBB\xBFname"},
        {"#\n", "#"},
        {"#\n", "#  ; the floor: bedrock\n"},
        {"goal: steal", "GOAL : Steal ; the sword"},
        {"earth 1, powder 9", "POWDER 9 wood 0,earth  1"},
        {"face: 13,10", "face:13, 10"},
        {"GE@...%%.G.T", "ge@...%%.g.t"},
    };
    write_text("plain.room", ROOM);
    assert_done("level plain.room -o plain.bin");
    for (size_t i = 0; i < COUNT_OF(EDITS); i++) {
        convert(replaced(ROOM, EDITS[i][0], EDITS[i][1]));
        assert_same_files("out.bin", "plain.bin");
    }
}

TEST(accents_and_curly_quotes_are_folded) {
    const SiegeRoom *room = convert(replaced(ROOM, "First Cut", "Kōhei’s “Cafe\u0301”…"));
    assert_string_equal(name_of(room), "Kohei's \"Cafe\"...");
}

TEST(folding_leaves_no_space_at_either_end) {
    assert_string_equal(name_of(convert(replaced(ROOM, "First Cut", "\uFEFF Cut \u200B"))), "Cut");
    assert_string_equal(name_of(convert(replaced(ROOM, "First Cut", "½"))), "1/2");
    assert_string_equal(name_of(convert(replaced(ROOM, "First Cut", "Sixteen letters,½"))),
                        "Sixteen letters, 1/2");
}

TEST(text_may_fill_its_box_and_no_more) {
    const char *name = repeated("o", SIEGE_NAME_LIMIT);
    const char *text = replaced(ROOM, "First Cut", repeated("ō", SIEGE_NAME_LIMIT));
    assert_string_equal(name_of(convert(text)), name);
    write_text("in.room", replaced(text, "\ngoal", "ab\ngoal"));
    assert_refused("check in.room",
                   until_test_ends(format_text("in.room:1:%d: the name", 7 + SIEGE_NAME_LIMIT)),
                   "shorten it by 2");
    write_text("in.room",
               replaced(ROOM, "Aim: B digs ; try it?", repeated("a", SIEGE_HINT_LIMIT + 1)));
    assert_refused("check in.room", "in.room:4:", "shorten it by 1");
}

TEST(each_slip_in_the_grid_gets_one_message) {
    static const Slip SLIPS[] = {
        {"GE@...", "GE@..", "17:16: this row is too short", "add 1"},
        {"&...", "  &.....", "7:19: this row is too long", "remove 2"},
        {"H", "Q", "15:12: unknown letter 'Q'", "use one of . # %"},
        {"T", "q", "16:12: unknown letter 'q' (the first of 2)", "use one of"},
        {"T.G", "T.?", "17:14: unknown letter '?'", "use one of"},
        {"GE@.", "GE@:", "17:4: unknown letter ':'", "use one of"},
        {"H", "×", "15:12: unknown letter '×' U+00D7", "use one of"},
        {"..H", "  H", "15:10: a blank", "write '.'"},
        {"@", ".", "7:1: the room has no start", "put '@'"},
        {"H", "@", "17:3: there is already a start on line 15", "keep one"},
        {"E", ".", "7:1: the room has no exit", "put 'E'"},
        {"H", "E", "17:2: there is already an exit", "keep one"},
        {"$", ".", "2:7: there is no prize", "put '$'"},
        {"&...............", "GGGGGGGGGGGGGGGG", "7:", "remove this one and any after"},
        {"&...............\n", "", "18:1: the grid has 12 rows", "add 1"},
        {"#\n", "#\n################\n", "20:1: the grid has 14 rows", "remove 1"},
        {GRID, "", "7:1: the room has no grid", "add 13 rows of 16"},
    };
    assert_slips_refused("in.room", ROOM, SLIPS, COUNT_OF(SLIPS));
    write_text("in.room", replaced(GRID, "\n", ".\n"));
    assert_refused("check in.room", "in.room:1:1: the grid has 17 columns", "remove 1");
}

TEST(each_slip_in_a_setting_gets_one_message) {
    static const Slip SLIPS[] = {
        {"goal", "gaol", "2:1: unknown key 'gaol'", "did you mean 'goal'?"},
        {"hint", "Hints", "4:1: unknown key 'Hints'", "did you mean 'hint'?"},
        {"goal:", "goal =", "2:1: 'goal = steal' is neither", "write 'key: value'"},
        {"\n\n", "\n# the grid\n", "6:1: '# the grid' is neither", "comment with ';'"},
        {"steal", "rob", "2:7: unknown goal 'rob'", "escape, steal, destroy"},
        {"steal", "", "2:6: the goal is missing", "'goal: steal'"},
        {"steal", "steal it", "2:13: 'it' is one word too many", "'goal: steal'"},
        {"steal", "destroy", "2:7: there is no target", "put 'X'"},
        {"\n\n", "\ngoal: escape\n", "6:1: 'goal' is already set on line 2", "remove one"},
        {"powder 9", "powder 10", "3:24: the amount cannot be '10'", "from 0 to 9"},
        {"earth 1", "earth -1", "3:14: the amount", "from 0 to 9"},
        {"earth 1", "earth 4294967297", "3:14: the amount", "from 0 to 9"},
        {"earth 1", "earth 1.5", "3:14: the amount", "from 0 to 9"},
        {"powder", "gold", "3:17: unknown material", "earth, wood, powder"},
        {"powder", "earth", "3:17: earth is named twice", "one amount"},
        {"13,10", "12,10", "5:7: no defender stands at 12,10", "from 0,0"},
        {"13,10", "13,13", "5:10: the row", "from 0 to 12"},
        {"right", "up", "5:13: unknown direction", "right, left"},
        {"\n\n", "\nface: 13,10 left\n", "6:7: this defender is already turned on line 5",
         "remove one"},
        {"Cut", "工兵", "1:13: the font has no '工'", "Latin letters"},
        {"digs", "d\xE9gs", "4:15: this letter is not UTF-8", "save the file as UTF-8"},
    };
    assert_slips_refused("in.room", ROOM, SLIPS, COUNT_OF(SLIPS));
}

TEST(check_lists_every_problem_of_every_file_in_order) {
    const char *text = replaced(replaced(ROOM, "carry", "cary"), "@", ".");
    write_text("bad.room", replaced(replaced(text, "H", "Q"), "##\n", "\n"));
    write_text("good.room", ROOM);
    const Run run = kohei("check bad.room lost.room good.room");
    assert_int_equal(run.status, 1);
    assert_string_equal(run.out, "good.room: ok\n");
    static const char *const PLACES[] = {
        "bad.room:3:1: ", "bad.room:7:1: ", "bad.room:15:12: ", "bad.room:19:15: ", "lost.room: "};
    assert_int_equal(count_lines(run.errors), COUNT_OF(PLACES));
    const char *line = run.errors;
    for (size_t i = 0; i < COUNT_OF(PLACES); i++, line = strchr(line, '\n') + 1) {
        assert_memory_equal(line, PLACES[i], strlen(PLACES[i]));
    }
}

TEST(files_that_are_no_level_are_refused_briefly) {
    write_text("in.txt", ROOM);
    assert_refused("check in.txt", "in.txt: unknown kind", ".room");
    write_text("in.room", "");
    assert_refused("check in.room", "in.room:1:1: the room has no grid", "add 13 rows");
    write_file("in.room", "\xFF\xFEn\0a\0", 6);
    assert_refused("check in.room", "in.room: this is not UTF-8", "save it as");
    write_text("in.room", repeated("some prose\n", 5000));
    assert_int_equal(count_lines(kohei("check in.room").errors), MAX_LISTED_PROBLEMS + 1);
    write_text("in.room", repeated(repeated(";", KILOBYTE), MAX_TEXT_BYTES / KILOBYTE + 1));
    assert_contains(kohei("check in.room").errors, "larger than the limit of 4096 KB");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(a_room_gives_its_struct_then_name_and_hint),
        FOLDER_TEST(only_the_grid_is_required),
        FOLDER_TEST(the_way_a_file_is_saved_changes_nothing),
        FOLDER_TEST(accents_and_curly_quotes_are_folded),
        FOLDER_TEST(folding_leaves_no_space_at_either_end),
        FOLDER_TEST(text_may_fill_its_box_and_no_more),
        FOLDER_TEST(each_slip_in_the_grid_gets_one_message),
        FOLDER_TEST(each_slip_in_a_setting_gets_one_message),
        FOLDER_TEST(check_lists_every_problem_of_every_file_in_order),
        FOLDER_TEST(files_that_are_no_level_are_refused_briefly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
