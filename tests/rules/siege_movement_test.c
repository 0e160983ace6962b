#include "rules/siege_scene.h"

enum {
    LONGEST_RUN_UP = 50,
    STRIDE_PHASES = 4
};

// Jumps from every pixel of the scene's first cell, after every length of run-up and in every
// phase of the stride. Returns the fewest run-ups from any pixel that end safely in the row, and
// fails if some pixels have one and others none.
static int jumps_ending_in_row(unsigned direction, int row) {
    const SiegeState start = siege;
    int fewest = LONGEST_RUN_UP, most = 0;
    for (int pixel = 0; pixel < SIEGE_CELL_SIZE; pixel++)
        for (uint8_t phase = 0; phase < STRIDE_PHASES; phase++) {
            int arrivals = 0;
            for (int run_up = 0; run_up < LONGEST_RUN_UP; run_up++) {
                siege = start;
                siege.x = (uint8_t)(direction == RIGHT ? siege.x + pixel : siege.x - pixel);
                siege.stride = phase;
                hold(direction, run_up);
                for (int step = 0; step < 2 * SECOND; step++)
                    hold(direction | (step % 2 == 0 && step < 8 ? A : 0), 1);
                arrivals += siege.phase == PHASE_PLAYING && siege.y == row * SIEGE_CELL_SIZE;
            }
            fewest = arrivals < fewest ? arrivals : fewest;
            most = arrivals > most ? arrivals : most;
        }
    assert_true(fewest > 0 || most == 0);
    return fewest;
}

TEST(a_ledge_of_one_can_be_jumped) {
    SCENE("....", "....", "@..#");
    assert_in_range(jumps_ending_in_row(RIGHT, 1), SECOND / 3, LONGEST_RUN_UP);
    SCENE("....", "....", "#..@");
    assert_in_range(jumps_ending_in_row(LEFT, 1), SECOND / 3, LONGEST_RUN_UP);
}

TEST(a_ledge_of_two_never_can) {
    SCENE("....", "....", "...#", "@..#");
    assert_int_equal(jumps_ending_in_row(RIGHT, 1), 0);
    SCENE("....", "....", "#...", "#..@");
    assert_int_equal(jumps_ending_in_row(LEFT, 1), 0);
}

TEST(a_gap_of_two_leaves_a_fifth_of_a_second_to_jump_in) {
    SCENE("......", "......", "@.....", "##~~##");
    assert_in_range(jumps_ending_in_row(RIGHT, 2), SECOND / 5, LONGEST_RUN_UP);
    SCENE("......", "......", ".....@", "##~~##");
    assert_in_range(jumps_ending_in_row(LEFT, 2), SECOND / 5, LONGEST_RUN_UP);
}

TEST(a_gap_of_three_is_never_crossed) {
    SCENE(".......", ".......", "@......", "##~~~##");
    assert_int_equal(jumps_ending_in_row(RIGHT, 2), 0);
    SCENE(".......", ".......", "......@", "##...##", "##^^^##");
    assert_int_equal(jumps_ending_in_row(LEFT, 2), 0);
}

TEST(he_stops_and_turns_at_once) {
    SCENE("@.......");
    hold(RIGHT, 16);
    assert_int_equal(siege.x, 20);
    hold(0, 10);
    assert_int_equal(siege.x, 20);
    hold(LEFT, 1);
    assert_int_equal(siege.x, 19);
    assert_int_equal(siege.facing, FACING_LEFT);
}

TEST(a_jump_counts_for_four_steps_after_a_ledge) {
    for (int late = 0; late <= 4; late++) {
        SCENE("....", "....", "@...", "#...", "#...", "#...");
        while (siege.stance != STANCE_AIR)
            hold(RIGHT, 1);
        hold(0, late);
        hold(A, 1);
        assert_int_equal(heard[EVENT_JUMP], late < 4);
    }
}

TEST(a_jump_pressed_just_before_landing_counts) {
    SCENE(".", ".", "@");
    hold(A, 1);
    const int flight = wait_for(EVENT_LAND);
    for (int early = 1; early <= 6; early++) {
        SCENE(".", ".", "@");
        hold(A, 1);
        hold(0, flight - early);
        hold(A, 2 * SECOND);
        assert_int_equal(heard[EVENT_JUMP], early < 6 ? 2 : 1);
    }
}

TEST(he_slips_into_a_tunnel_from_a_jump_or_a_long_fall) {
    SCENE(".##", ".##", "...", "@##");
    hold(RIGHT | A, SECOND);
    assert_sapper_in(2, 2);
    SCENE("@##", ".##", ".##", ".##", "...", ".##", ".##");
    hold(RIGHT, 2 * SECOND);
    assert_sapper_in(2, 4);
}

TEST(he_drops_into_a_hole_of_one_cell_unharmed) {
    SCENE("@...", "#.##", "#.##", "#.##", "#.##", "#.##", "#.##", "#.##");
    hold(RIGHT, 2 * SECOND);
    assert_sapper_in(1, 7);
}

TEST(a_jump_slips_round_a_corner_overhead) {
    SCENE("#.", "#.", ".@");
    siege.x -= 7;
    hold(A, 11);
    assert_int_equal(siege.y, 2 * SIEGE_CELL_SIZE - 22);
}

TEST(a_ladder_draws_him_in_from_any_pixel_that_touches_it) {
    for (int offset = -12; offset <= 12; offset++) {
        SCENE("...", "#H#", "@H.");
        siege.x = (uint8_t)(SIEGE_CELL_SIZE + offset);
        hold(UP, SECOND);
        assert_sapper_in(1, 0);
        assert_int_equal(siege.pose, POSE_STAND);
        hold(DOWN, SECOND);
        assert_sapper_in(1, 2);
    }
}

TEST(he_hangs_on_a_ladder_and_steps_off_into_the_nearest_tunnel) {
    for (int steps = 14; steps < 38; steps++) {
        SCENE("#H#", "#H..", "#H#", "@H#");
        hold(RIGHT, 13);
        hold(UP, steps);
        const uint8_t height = siege.y;
        hold(0, SECOND);
        assert_int_equal(siege.y, height);
        hold(RIGHT, SECOND);
        assert_sapper_in(3, 1);
    }
}

TEST(a_hanging_ladder_is_caught_by_a_jump_and_left_by_down) {
    SCENE("H", "H", "@");
    hold(UP, 10);
    assert_sapper_in(0, 2);
    hold(A | UP, SECOND);
    assert_sapper_in(0, 0);
    hold(DOWN, SECOND);
    assert_sapper_in(0, 2);
}

TEST(spikes_and_water_kill_and_then_nothing_changes) {
    SCENE("@^.");
    hold(RIGHT, SECOND);
    assert_int_equal(siege.death, DEATH_SPIKES);
    SCENE("@..", "#~#");
    hold(RIGHT, SECOND);
    assert_int_equal(siege.death, DEATH_WATER);
    assert_int_equal(siege.phase, PHASE_DEAD);
    const SiegeState dead = siege;
    hold(LEFT | A, SECOND);
    assert_memory_equal(&siege, &dead, sizeof siege);
}

TEST(a_guard_turns_at_walls_ledges_and_spikes) {
    const char *const beats[][2] = {{"#.G.#@", "######"}, {"..G..#@", ".###.#"}, {"^.G.^#@", "#"}};
    for (size_t beat = 0; beat < sizeof beats / sizeof *beats; beat++) {
        SCENE(beats[beat][0], beats[beat][1]);
        uint8_t least = UINT8_MAX, most = 0;
        for (int step = 0; step < 10 * SECOND; step++) {
            hold(0, 1);
            least = siege.defender_x[0] < least ? siege.defender_x[0] : least;
            most = siege.defender_x[0] > most ? siege.defender_x[0] : most;
        }
        assert_int_equal(least, 1 * SIEGE_CELL_SIZE);
        assert_int_equal(most, 3 * SIEGE_CELL_SIZE);
    }
}

TEST(a_guard_is_fatal_but_can_be_jumped_where_there_is_headroom) {
    for (int headroom = 0; headroom <= 1; headroom++) {
        SCENE(headroom ? "......" : "######", "G....@");
        while (siege.x - siege.defender_x[0] > 20)
            hold(LEFT, 1);
        hold(LEFT | A, SECOND / 2);
        assert_int_equal(siege.death, headroom ? DEATH_NONE : DEATH_CAUGHT);
    }
}

TEST(a_guard_falls_when_his_floor_goes) {
    SCENE("#G#", "@%#", "#.#", "#.#");
    work(RIGHT);
    hold(LEFT, SECOND);
    assert_int_equal(siege.defender_y[0], 3 * SIEGE_CELL_SIZE);
    assert_int_equal(heard[EVENT_DEFENDER_DOWN], 0);
    SCENE("#G#", "@%#", "#.#", "#~#");
    work(RIGHT);
    wait_for(EVENT_DEFENDER_DOWN);
    assert_int_equal(siege.defender_doing[0], DEFENDER_GONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ledge_of_one_can_be_jumped),
        cmocka_unit_test(a_ledge_of_two_never_can),
        cmocka_unit_test(a_gap_of_two_leaves_a_fifth_of_a_second_to_jump_in),
        cmocka_unit_test(a_gap_of_three_is_never_crossed),
        cmocka_unit_test(he_stops_and_turns_at_once),
        cmocka_unit_test(a_jump_counts_for_four_steps_after_a_ledge),
        cmocka_unit_test(a_jump_pressed_just_before_landing_counts),
        cmocka_unit_test(he_slips_into_a_tunnel_from_a_jump_or_a_long_fall),
        cmocka_unit_test(he_drops_into_a_hole_of_one_cell_unharmed),
        cmocka_unit_test(a_jump_slips_round_a_corner_overhead),
        cmocka_unit_test(a_ladder_draws_him_in_from_any_pixel_that_touches_it),
        cmocka_unit_test(he_hangs_on_a_ladder_and_steps_off_into_the_nearest_tunnel),
        cmocka_unit_test(a_hanging_ladder_is_caught_by_a_jump_and_left_by_down),
        cmocka_unit_test(spikes_and_water_kill_and_then_nothing_changes),
        cmocka_unit_test(a_guard_turns_at_walls_ledges_and_spikes),
        cmocka_unit_test(a_guard_is_fatal_but_can_be_jumped_where_there_is_headroom),
        cmocka_unit_test(a_guard_falls_when_his_floor_goes),
    };
    return cmocka_run_group_tests_name("Siege movement", tests, NULL, NULL);
}
