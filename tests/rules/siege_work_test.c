#include "rules/siege_scene.h"

TEST(each_of_eight_aims_digs_its_own_cell) {
    const unsigned rows[] = {UP, 0, DOWN}, columns[] = {LEFT, 0, RIGHT};
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++) {
            if (row == 1 && column == 1)
                continue;
            SCENE("%H%", "H@H", "%H%");
            assert_int_equal(work(rows[row] | columns[column]), WORK_DIG);
            assert_int_equal(siege.next_change, 1);
            assert_int_equal(siege.changed_cell[0], SIEGE_CELL(column, row));
            assert_int_equal(siege.room.cells[SIEGE_CELL(column, row)], CELL_AIR);
            assert_int_equal(siege.actions, 1);
        }
}

TEST(a_tap_works_ahead_on_release_and_a_hold_plants_the_feet) {
    SCENE("%@%");
    assert_int_equal(siege.mark, SIEGE_CELL(2, 0));
    hold(B, 1);
    ASSERT_CELLS("%.%");
    hold(0, 1);
    ASSERT_CELLS("%..");
    hold(B | RIGHT | A, SECOND);
    assert_int_equal(siege.x, SIEGE_CELL_SIZE);
    assert_int_equal(heard[EVENT_JUMP], 0);
}

TEST(a_diagonal_survives_a_ragged_release_but_not_a_change_of_mind) {
    SCENE("@.", "%%");
    hold(B | DOWN | RIGHT, 5);
    hold(B | DOWN, 3);
    hold(B, SECOND);
    assert_int_equal(siege.mark, SIEGE_CELL(1, 1));
    hold(B | DOWN, 5);
    assert_int_equal(siege.mark, SIEGE_CELL(0, 1));
}

TEST(digging_harvests_up_to_nine_of_each) {
    const struct {
        const char *scene;
        uint8_t material;
    } seams[] = {{"@%%", MATERIAL_EARTH},
                 {"@&&", MATERIAL_EARTH},
                 {"@TT", MATERIAL_WOOD},
                 {"@KK", MATERIAL_POWDER}};
    for (size_t seam = 0; seam < sizeof seams / sizeof *seams; seam++) {
        const uint8_t material = seams[seam].material;
        SCENE(seams[seam].scene);
        carry(material, 8);
        work(RIGHT);
        hold(RIGHT, SECOND);
        work(RIGHT);
        ASSERT_CELLS("...");
        assert_int_equal(siege.room.carry[material], 9);
        assert_int_equal(heard[EVENT_GAIN_EARTH + material], 1);
        assert_int_equal(heard[EVENT_DIG], 1);
    }
}

TEST(digging_down_drops_him_from_any_pixel) {
    for (int offset = -8; offset < 8; offset++) {
        SCENE(".@.", "%%%");
        siege.x = (uint8_t)(siege.x + offset);
        work(DOWN);
        hold(0, SECOND);
        assert_sapper_in(1, 1);
    }
}

TEST(on_a_brink_he_works_from_the_cell_that_holds_him) {
    SCENE("@..", "#~~");
    carry(PIECE_BLOCK, 1);
    siege.x = 12;
    work(DOWN | RIGHT);
    ASSERT_CELLS("...", "#w~");
}

TEST(each_piece_costs_one_and_gives_nothing_back) {
    const char *const built[] = {".b", ".H"};
    for (uint8_t piece = PIECE_BLOCK; piece <= PIECE_LADDER; piece++) {
        SCENE("@.");
        carry(piece, 2);
        assert_int_equal(work(RIGHT), WORK_BUILD);
        ASSERT_CELLS(built[piece]);
        assert_int_equal(work(RIGHT), WORK_DIG);
        ASSERT_CELLS("..");
        assert_int_equal(siege.room.carry[piece], 1);
    }
    SCENE("@.");
    carry(PIECE_KEG, 1);
    work(RIGHT);
    ASSERT_CELLS(".k");
    assert_int_equal(siege.room.carry[MATERIAL_POWDER], 0);
}

TEST(water_returns_when_its_block_is_dug) {
    SCENE("@.", "#~");
    carry(PIECE_BLOCK, 1);
    work(DOWN | RIGHT);
    work(DOWN | RIGHT);
    ASSERT_CELLS("..", "#~");
}

TEST(a_ladder_is_footing_and_an_anchor) {
    SCENE("...", "...", "...", "@H.");
    carry(PIECE_LADDER, 2);
    hold(RIGHT, 13);
    work(UP);
    hold(UP, 10);
    work(UP);
    ASSERT_CELLS("...", ".H.", ".H.", ".H.");
}

TEST(select_changes_the_piece_on_release) {
    SCENE("@");
    for (int presses = 0; presses <= SIEGE_PIECES; presses++) {
        hold(BUTTON_SELECT, 5);
        assert_int_equal(siege.piece, presses % SIEGE_PIECES);
        hold(0, 1);
    }
}

static void assert_refused(unsigned aim, uint8_t reason) {
    const SiegeRoom before = siege.room;
    assert_int_equal(work(aim), reason);
    assert_memory_equal(siege.room.cells, before.cells, sizeof before.cells);
    assert_memory_equal(siege.room.carry, before.carry, sizeof before.carry);
    assert_int_equal(heard[EVENT_REFUSE], 1);
    assert_int_equal(siege.actions, 0);
}

TEST(each_refusal_is_shown_and_costs_nothing) {
    const struct {
        const char *rows[3];
        uint8_t piece, carried, aim, reason;
    } cases[] = {
        {{"@%", ".%", ".%"}, PIECE_BLOCK, 1, RIGHT, WORK_NO_FOOTING},
        {{"@#", "#%"}, PIECE_BLOCK, 1, DOWN | RIGHT, WORK_NO_REACH},
        {{"@#"}, PIECE_BLOCK, 1, RIGHT, WORK_TOO_HARD},
        {{"@="}, PIECE_BLOCK, 1, RIGHT, WORK_TOO_HARD},
        {{"@X"}, PIECE_BLOCK, 1, RIGHT, WORK_TOO_HARD},
        {{"@"}, PIECE_BLOCK, 1, UP, WORK_TOO_HARD},
        {{"...............%", "@"}, PIECE_BLOCK, 1, LEFT, WORK_TOO_HARD},
        {{"...............@", "%"}, PIECE_BLOCK, 1, RIGHT, WORK_TOO_HARD},
        {{"@E"}, PIECE_BLOCK, 1, RIGHT, WORK_NO_SPACE},
        {{"@^"}, PIECE_BLOCK, 1, RIGHT, WORK_NO_SPACE},
        {{"@~"}, PIECE_LADDER, 1, RIGHT, WORK_NO_SPACE},
        {{"@."}, PIECE_BLOCK, 0, RIGHT, WORK_NO_MATERIAL},
        {{"...", "@..", "#.."}, PIECE_LADDER, 1, RIGHT, WORK_NO_ANCHOR},
        {{"...", "@.-", "#.#"}, PIECE_BLOCK, 1, RIGHT, WORK_NO_ANCHOR},
        {{"@G#"}, PIECE_BLOCK, 1, RIGHT, WORK_OCCUPIED},
        {{"@G#"}, PIECE_KEG, 1, RIGHT, WORK_OCCUPIED},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        SCENE(cases[i].rows[0], cases[i].rows[1], cases[i].rows[2]);
        carry(cases[i].piece, cases[i].carried);
        assert_refused(cases[i].aim, cases[i].reason);
    }
}

TEST(fuse_is_free_needs_a_keg_or_fuse_and_stops_at_eight) {
    SCENE("@..k");
    siege.piece = PIECE_FUSE;
    assert_refused(RIGHT, WORK_NO_ANCHOR);
    SCENE("..@.-------k");
    siege.piece = PIECE_FUSE;
    assert_int_equal(work(RIGHT), WORK_BUILD);
    assert_int_equal(work(LEFT), WORK_NO_MATERIAL);
    assert_int_equal(work(RIGHT), WORK_LIGHT);
    wait_for(EVENT_BLAST);
    assert_int_equal(siege.fuse_laid, 0);
}

TEST(the_exit_opens_for_each_goal) {
    SCENE("@E$");
    hold(RIGHT, SECOND);
    assert_int_equal(siege.phase, PHASE_WON);

    SCENE("$@E$");
    siege.room.goal = GOAL_STEAL;
    start_scene();
    hold(RIGHT, SECOND);
    assert_int_equal(siege.prizes_held, 1);
    hold(LEFT, SECOND);
    assert_int_equal(heard[EVENT_EXIT_OPEN], 1);
    assert_int_equal(siege.phase, PHASE_PLAYING);
    hold(RIGHT, SECOND);
    assert_int_equal(siege.phase, PHASE_WON);

    SCENE("E.@kX");
    siege.room.goal = GOAL_DESTROY;
    start_scene();
    work(RIGHT);
    hold(LEFT, SECOND / 2);
    assert_int_equal(siege.phase, PHASE_PLAYING);
    wait_for(EVENT_WIN);
    assert_int_equal(heard[EVENT_TARGET_DOWN], 1);
}

TEST(a_room_waits_for_a_first_press) {
    SCENE("=G..@", ".");
    siege_start();
    const SiegeState waiting = siege;
    hold(0, SECOND);
    hold(BUTTON_START, SECOND);
    assert_memory_equal(&siege, &waiting, sizeof siege);
    hold(LEFT, 1);
    assert_int_equal(siege.x, waiting.x - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_of_eight_aims_digs_its_own_cell),
        cmocka_unit_test(a_tap_works_ahead_on_release_and_a_hold_plants_the_feet),
        cmocka_unit_test(a_diagonal_survives_a_ragged_release_but_not_a_change_of_mind),
        cmocka_unit_test(digging_harvests_up_to_nine_of_each),
        cmocka_unit_test(digging_down_drops_him_from_any_pixel),
        cmocka_unit_test(on_a_brink_he_works_from_the_cell_that_holds_him),
        cmocka_unit_test(each_piece_costs_one_and_gives_nothing_back),
        cmocka_unit_test(water_returns_when_its_block_is_dug),
        cmocka_unit_test(a_ladder_is_footing_and_an_anchor),
        cmocka_unit_test(select_changes_the_piece_on_release),
        cmocka_unit_test(each_refusal_is_shown_and_costs_nothing),
        cmocka_unit_test(fuse_is_free_needs_a_keg_or_fuse_and_stops_at_eight),
        cmocka_unit_test(the_exit_opens_for_each_goal),
        cmocka_unit_test(a_room_waits_for_a_first_press),
    };
    return cmocka_run_group_tests_name("Siege work", tests, NULL, NULL);
}
