#include "rules/command/level.h"
#include "rules/command/tables.h"
#include "rules/command/tuning.h"
#include "support/level_text.h"
#include "support/run.h"

// The grid is 18x16, on lines 5 to 20.
static const char MAP[] = "name: Two Fords\n"
                          "starts: fixed\n"
                          "place: 2 rifleman 10,4\n"
                          "place: 1 barracks 3,8\n"
                          "S.....~..........T\n"
                          "......~...........\n"
                          "..................\n"
                          "...M..............\n"
                          "..................\n"
                          "..................\n"
                          "........#.........\n"
                          "..................\n"
                          "..................\n"
                          "..................\n"
                          "..................\n"
                          "..................\n"
                          "..................\n"
                          "..............S...\n"
                          "..................\n"
                          "V................#\n";

static const CommandLevel *convert(const char *text) {
    write_text("in.map", text);
    assert_done("level in.map -o out.bin");
    return (const void *)read_file("out.bin").data;
}

static const char *with_lines(const char *lines) {
    return until_test_ends(format_text("%s%s", MAP, lines));
}

TEST(a_map_gives_its_struct_then_name_and_hint) {
    static const char TEXTS[] = "Two Fords\0Go east.";
    const CommandLevel *map = convert(with_lines("seed: 200\nhint: Go east."));
    assert_int_equal(read_file("out.bin").size, sizeof *map + sizeof TEXTS);
    assert_memory_equal(map + 1, TEXTS, sizeof TEXTS);
    assert_int_equal(map->width, 18);
    assert_int_equal(map->height, 16);
    assert_int_equal(map->seed, 200);
    assert_int_equal(map->options, MAP_STARTS_FIXED);
    assert_int_equal(map->start_count, 2);
    assert_memory_equal(map->start_x, "\0\16", 2);
    assert_memory_equal(map->start_y, "\0\15", 2);
    const Placement placements[] = {{PLACE_BUILDING + BUILDING_MINE, 3, 3},
                                    {PLACE_SECOND_SIDE + UNIT_RIFLEMAN, 10, 4},
                                    {PLACE_BUILDING + BUILDING_BARRACKS, 3, 8}};
    assert_int_equal(map->placement_count, COUNT_OF(placements));
    assert_memory_equal(map->placements, placements, sizeof placements);
    static const uint8_t CELLS[][3] = {
        {0, 0, TERRAIN_GRASS}, {6, 1, TERRAIN_WATER}, {17, 0, TERRAIN_BAMBOO},
        {3, 3, TERRAIN_GRASS}, {8, 6, TERRAIN_ROCK},  {0, 15, TERRAIN_VENT},
        {18, 0, TERRAIN_ROCK}, {0, 16, TERRAIN_ROCK}, {31, 31, TERRAIN_ROCK},
    };
    for (size_t i = 0; i < COUNT_OF(CELLS); i++) {
        assert_int_equal(map->cells[CELLS[i][1] * MAP_SIZE + CELLS[i][0]], CELLS[i][2]);
    }
}

TEST(starts_are_shuffled_unless_fixed) {
    assert_int_equal(convert(replaced(MAP, "starts: fixed", ""))->options, 0);
}

TEST(fog_stores_walls_and_every_kind_can_be_given) {
    const char *text =
        with_lines("fog: off\nstore: 2 wood 9999\nplace: 1 tank 1,5\nplace: 2 pit 2,5");
    const CommandLevel *map = convert(replaced(text, "V..", "VWY"));
    assert_int_equal(map->options, MAP_STARTS_FIXED | MAP_NO_FOG);
    const Placement placements[] = {{PLACE_SECOND_SIDE + PLACE_WOOD, 9999 % 256, 9999 / 256},
                                    {UNIT_TANK, 1, 5},
                                    {PLACE_SECOND_SIDE + PLACE_BUILDING + BUILDING_GEM_PIT, 2, 5}};
    assert_memory_equal(map->placements + 3, placements, sizeof placements);
    assert_int_equal(map->cells[15 * MAP_SIZE + 1], TERRAIN_WALL);
    assert_int_equal(map->cells[15 * MAP_SIZE + 2], TERRAIN_SECOND_WALL);
    const Slip slips[] = {
        {"9999", "10000", "22:15: the amount cannot be '10000'", "from 0 to 9999"},
        {"wood", "mana", "22:15: the amount cannot be '9999'", "from 0 to 200"},
        {"wood", "rice", "22:10: unknown store", "gold"},
    };
    assert_slips_refused("in.map", text, slips, COUNT_OF(slips));
}

TEST(a_placed_keep_stands_in_for_a_start) {
    const char *text = replaced(with_lines("place: 2 KEEP 14,13"), ".S", "..");
    assert_int_equal(convert(text)->start_count, 1);
    const Slip slip = {"KEEP", "KEPE", "21:10: unknown unit or building", "keep"};
    assert_slips_refused("in.map", text, &slip, 1);
}

TEST(each_slip_gets_one_message) {
    static const Slip SLIPS[] = {
        {"S.....~", "S....~", "5:18: this row is too short", "add 1"},
        {"...M", "....M", "8:19: this row is too long", "remove 1"},
        {"V", "@", "20:1: unknown letter '@'", "use one of . # ~"},
        {"S", ".", "5:1: the map has no start", "put 'S'"},
        {".S", "..", "5:1: side 2 has no start", "add 'S'"},
        {"V................#\n", "", "19:1: the grid has 15 rows and a map has 16 to 32", "add 1"},
        {"S...\n", "S#..\n", "18:15: the start needs cell 15,13, which is rock", "put '.'"},
        {"S...\n", "...S\n", "18:18: the start needs cell 18,13, outside", "further in"},
        {"M.", "MM", "8:5: the gold mine needs cell 4,3, which the gold mine on line 8", "move"},
        {"10,4", "6,1", "3:8: the rifleman needs cell 6,1, which is water", "move it"},
        {"10,4", "4,9", "4:8: the barracks needs cell 4,9, which the rifleman on line 3", "move"},
        {"10,4", "10,16", "3:8: the rifleman needs cell 10,16, outside the 18x16", "further in"},
        {"10,4", "10", "3:21: the row is missing", "'place: 2 rifleman 10,4'"},
        {"2 rifleman", "3 rifleman", "3:8: the side cannot be '3'", "from 1 to 2"},
        {"rifleman", "dragon", "3:10: unknown unit or building", "worker, spearman"},
        {"starts", "start", "2:1: unknown key", "did you mean 'starts'?"},
    };
    assert_slips_refused("in.map", MAP, SLIPS, COUNT_OF(SLIPS));
}

TEST(a_start_needs_room_for_its_workers) {
    const char *text = with_lines("place: 1 barracks 2,0\nplace: 1 barracks 0,2\n");
    convert(text);
    const Slip slip = {"10,4", "2,2", "5:1: this start has no room round it", "clear a cell"};
    assert_slips_refused("in.map", text, &slip, 1);
}

TEST(limits_are_met_exactly) {
    const char *text = MAP;
    // The start's workers and the rifleman are there already.
    for (int i = 0; i < UNITS_PER_SIDE - START_WORKERS - 1; i++) {
        text = until_test_ends(format_text("%splace: 2 worker %d,%d\n", text, i % 18, 10 + i / 18));
    }
    convert(text);
    const Slip slips[] = {
        {"1 barracks", "2 worker", "", "remove this one"},
        {"........#.........", "S.S.S.............", "18:15: a map holds 4 starts", "remove"},
    };
    assert_slips_refused("in.map", text, slips, COUNT_OF(slips));
    const Slip mines = {"........#.........", "M.M.M.M.M.M.M.M.M.", "11:15: a map holds 8 mines",
                        "remove"};
    assert_slips_refused("in.map", MAP, &mines, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(a_map_gives_its_struct_then_name_and_hint),
        FOLDER_TEST(starts_are_shuffled_unless_fixed),
        FOLDER_TEST(fog_stores_walls_and_every_kind_can_be_given),
        FOLDER_TEST(a_placed_keep_stands_in_for_a_start),
        FOLDER_TEST(each_slip_gets_one_message),
        FOLDER_TEST(a_start_needs_room_for_its_workers),
        FOLDER_TEST(limits_are_met_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
