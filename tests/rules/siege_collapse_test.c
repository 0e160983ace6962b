#include "rules/siege_scene.h"

static void settle(void) {
    hold(0, 6 * SECOND);
    assert_false(siege.stirred || siege.sweep_cell);
}

TEST(masonry_overhangs_three_cells_and_no_more) {
    SCENE("=========#@", "....%....#");
    settle();
    ASSERT_CELLS(".=======.", "&...%...&");
}

TEST(a_span_of_six_stands_and_of_seven_loses_its_middle) {
    SCENE("========#@", "#......#");
    settle();
    ASSERT_CELLS("========", "#......#");
    SCENE("=========#@", "#.......#");
    settle();
    ASSERT_CELLS("====.====", "#...&...#");
}

TEST(a_run_is_masonry_only_and_does_not_wrap_round_the_room) {
    SCENE("=%=#@##########=", "#..############.", "=##############=", ".");
    settle();
    ASSERT_CELLS("=%.#.##########.", "#.&############&", ".##############=", "&");
}

TEST(any_solid_cell_is_support_and_a_ladder_is_not) {
    SCENE("=.=.=.=.=.=#@", "b.k.X.T.&.H");
    settle();
    ASSERT_CELLS("=.=.=.=.=..", "b.k.X.T.&.&");
}

TEST(an_undermined_wall_shudders_then_falls_as_rubble) {
    SCENE(".==", ".==", "@%.", "#..");
    work(RIGHT);
    hold(0, SECOND / 2);
    ASSERT_CELLS(".ss", ".ss", "...", "#..");
    settle();
    ASSERT_CELLS("...", "...", ".&&", "#&&");
    assert_int_equal(heard[EVENT_SHUDDER], 1);
    assert_int_equal(heard[EVENT_CRASH], 2);
}

TEST(a_block_built_in_time_saves_the_wall) {
    SCENE(".=", ".=", "@%");
    work(RIGHT);
    hold(0, SECOND / 3);
    ASSERT_CELLS(".s", ".s", "..");
    work(RIGHT);
    settle();
    ASSERT_CELLS(".=", ".=", ".b");
}

TEST(falling_masonry_crushes_guards_targets_and_the_sapper) {
    SCENE("=#=#@", ".#.", "G#X");
    settle();
    ASSERT_CELLS(".#.", ".#.", "&#&");
    assert_int_equal(siege.defender_doing[0], DEFENDER_GONE);
    assert_int_equal(siege.targets_left, 0);
    SCENE("=", "@");
    wait_for(EVENT_DEATH);
    assert_int_equal(siege.death, DEATH_CRUSHED);
}

TEST(masonry_that_grazes_the_sapper_shoves_him_clear) {
    SCENE(".=", "@.");
    siege.x = 7;
    settle();
    assert_sapper_in(0, 1);
    assert_int_equal(siege.x, 3);
}

TEST(masonry_fills_water_and_spikes) {
    SCENE("=#=#@", "=#.", "~#^", "~");
    settle();
    ASSERT_CELLS(".#.", "&#.", "&#&", "~");
}

TEST(a_buried_exit_and_prize_can_be_dug_out) {
    SCENE("=.=", "$@E");
    settle();
    ASSERT_CELLS("...", "p.e");
    work(LEFT);
    work(RIGHT);
    ASSERT_CELLS("...", "$.E");
}

TEST(kegs_and_the_prize_fall_and_a_keg_waits_on_a_head) {
    SCENE("k$k#", "...#", "-.@.");
    hold(0, SECOND);
    ASSERT_CELLS("...#", "..k#", "k$..");
    hold(RIGHT, SECOND);
    ASSERT_CELLS("...#", "...#", "k$k.");
}

TEST(a_keg_gives_about_a_second_to_run_clear) {
    SCENE("..@k");
    assert_int_equal(work(RIGHT), WORK_LIGHT);
    assert_in_range(SIEGE_SWING_STEPS + wait_for(EVENT_BLAST), 48, 72);
    assert_int_equal(siege.death, DEATH_BLAST);
    SCENE("..@k");
    work(RIGHT);
    hold(0, SECOND / 3);
    hold(LEFT, SECOND);
    assert_int_equal(heard[EVENT_BLAST], 1);
    assert_sapper_in(0, 0);
}

TEST(refused_work_does_not_hold_a_keg_back) {
    SCENE("#@k");
    work(RIGHT);
    for (int step = 0; step < 64; step++)
        hold(step % 2 ? 0 : B | UP, 1);
    assert_int_equal(siege.death, DEATH_BLAST);
}

TEST(a_blast_clears_three_by_three_and_spares_what_it_must) {
    SCENE("%%%%%#@", "%=TK%", "%X!b%", "%H%&%", "%%%%%");
    settle();
    ASSERT_CELLS("%%%%%", "%...%", "%...%", "%...%", "%%%%%");
    SCENE("%%%#@", "E!$", "~#^");
    settle();
    ASSERT_CELLS("...", "E.$", "~#^");
}

TEST(a_blast_stops_at_the_edges_of_the_room) {
    SCENE("!%%#@#########%%", "%%############%G");
    settle();
    ASSERT_CELLS("..%#.#########%%", "..############%.");
    assert_int_equal(heard[EVENT_DEFENDER_DOWN], 0);
}

TEST(a_blast_kills_guards_beside_it_and_no_further) {
    SCENE("G%!G#@");
    settle();
    assert_int_not_equal(siege.defender_doing[0], DEFENDER_GONE);
    assert_int_equal(siege.defender_doing[1], DEFENDER_GONE);
}

TEST(kegs_go_off_in_a_chain) {
    SCENE("!kk.k#@");
    settle();
    ASSERT_CELLS("....k");
    assert_int_equal(heard[EVENT_BLAST], 3);
}

TEST(fire_runs_along_a_fuse_as_fast_each_way) {
    SCENE("@------k");
    work(RIGHT);
    const int rightward = wait_for(EVENT_BLAST);
    SCENE("k------@");
    work(LEFT);
    assert_in_range(wait_for(EVENT_BLAST), rightward - 8, rightward + 8);
    ASSERT_CELLS("........");
}

TEST(a_keg_keeps_its_time_under_any_weight_of_masonry) {
    SCENE("@k...");
    hold(0, SECOND);
    work(RIGHT);
    const int in_the_open = wait_for(EVENT_BLAST);
    SCENE("@k...", "",
          "================", "=......==......=", "================", "=......==......=",
          "================", "=......==......=", "================", "=......==......=");
    hold(0, 2 * SECOND);
    work(RIGHT);
    assert_int_equal(wait_for(EVENT_BLAST), in_the_open);
    assert_int_equal(heard[EVENT_SHUDDER], 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_keg_keeps_its_time_under_any_weight_of_masonry),
        cmocka_unit_test(masonry_overhangs_three_cells_and_no_more),
        cmocka_unit_test(a_span_of_six_stands_and_of_seven_loses_its_middle),
        cmocka_unit_test(a_run_is_masonry_only_and_does_not_wrap_round_the_room),
        cmocka_unit_test(any_solid_cell_is_support_and_a_ladder_is_not),
        cmocka_unit_test(an_undermined_wall_shudders_then_falls_as_rubble),
        cmocka_unit_test(a_block_built_in_time_saves_the_wall),
        cmocka_unit_test(falling_masonry_crushes_guards_targets_and_the_sapper),
        cmocka_unit_test(masonry_that_grazes_the_sapper_shoves_him_clear),
        cmocka_unit_test(masonry_fills_water_and_spikes),
        cmocka_unit_test(a_buried_exit_and_prize_can_be_dug_out),
        cmocka_unit_test(kegs_and_the_prize_fall_and_a_keg_waits_on_a_head),
        cmocka_unit_test(a_keg_gives_about_a_second_to_run_clear),
        cmocka_unit_test(refused_work_does_not_hold_a_keg_back),
        cmocka_unit_test(a_blast_clears_three_by_three_and_spares_what_it_must),
        cmocka_unit_test(a_blast_stops_at_the_edges_of_the_room),
        cmocka_unit_test(a_blast_kills_guards_beside_it_and_no_further),
        cmocka_unit_test(kegs_go_off_in_a_chain),
        cmocka_unit_test(fire_runs_along_a_fuse_as_fast_each_way),
    };
    return cmocka_run_group_tests_name("Siege collapse and fire", tests, NULL, NULL);
}
