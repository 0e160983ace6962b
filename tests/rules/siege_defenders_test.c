// The five defenders beside the guard, whose patrol is in siege_movement_test.c.
#include "rules/siege_scene.h"

static int column_of(int defender) {
    assert_int_not_equal(siege.defender_doing[defender], DEFENDER_GONE);
    return SIEGE_COLUMN(siege.room.defender_cell[defender]);
}

static void face_left(void) {
    siege.room.defender_facing[0] = FACING_LEFT;
    start_scene();
}

TEST(a_sniper_takes_aim_and_then_shoots_either_way) {
    for (int left = 0; left <= 1; left++) {
        SCENE(left ? "@..............S" : "S..............@");
        if (left)
            face_left();
        wait_for(EVENT_AIM);
        assert_int_equal(siege.defender_doing[0], DEFENDER_AIMING);
        assert_int_equal(wait_for(EVENT_RIFLE_FIRE), 36);
        wait_for(EVENT_DEATH);
        assert_int_equal(siege.death, DEATH_SHOT);
    }
}

TEST(a_sniper_is_blind_behind_him_past_a_solid_and_off_his_row) {
    const char *rooms[][2] = {{"@.S...", ""}, {"S.T..@", ""}, {"S.....", "#####@"}};
    for (int i = 0; i < 3; i++) {
        SCENE(rooms[i][0], rooms[i][1]);
        hold(0, 2 * SECOND);
        assert_int_equal(heard[EVENT_AIM], 0);
    }
}

TEST(a_block_built_while_he_aims_stops_the_shot) {
    SCENE("S.H.*.@");
    carry(PIECE_BLOCK, 1);
    wait_for(EVENT_AIM);
    work(LEFT);
    wait_for(EVENT_RICOCHET);
    hold(0, 2 * SECOND);
    assert_int_equal(heard[EVENT_AIM], 1);
    assert_sapper_in(6, 0);
    ASSERT_CELLS("..H.*b.");
}

TEST(nobody_runs_through_a_bullet) {
    for (int wait = 0; wait < 32; wait++) {
        SCENE("S..............@");
        hold(0, wait);
        hold(LEFT, 2 * SECOND);
        assert_int_equal(siege.death, DEATH_SHOT);
    }
}

TEST(a_cannon_keeps_its_beat_and_cuts_a_cell_with_each_shell) {
    SCENE("C.%&bH..T%", "", "@");
    wait_for(EVENT_CANNON_FUSE);
    assert_int_equal(wait_for(EVENT_CANNON_FIRE), 48);
    assert_int_equal(wait_for(EVENT_CANNON_FIRE), 144);
    ASSERT_CELLS("...&bH..T%");
}

TEST(timber_stops_shells_and_a_shell_leaves_at_the_edge) {
    SCENE("#C.%&bH..T%", "", "C...............", "", "@");
    for (int shell = 0; shell < 12; shell++)
        wait_for(EVENT_SHELL_BURST);
    ASSERT_CELLS("#........T%", "################", "................", "################");
}

TEST(a_shell_lights_a_keg_and_kills_the_sapper) {
    SCENE("C...k...@");
    wait_for(EVENT_BLAST);
    wait_for(EVENT_DEATH);
    assert_int_equal(siege.death, DEATH_SHELLED);
}

TEST(no_defender_slips_through_a_shell) {
    for (uint8_t x = 200; x <= 240; x++) {
        SCENE("C..............G", "", "@");
        siege.room.defender_facing[1] = FACING_LEFT;
        siege.defender_x[1] = x;
        wait_for(EVENT_SHELL_BURST);
        assert_int_equal(siege.defender_doing[1], DEFENDER_GONE);
    }
}

TEST(an_oni_roars_and_is_lured_into_water) {
    SCENE("@....O", "##~###");
    wait_for(EVENT_ROAR);
    hold(0, 28);
    assert_int_equal(siege.defender_x[0], 5 * SIEGE_CELL_SIZE);
    assert_int_equal(siege.room.defender_facing[0], FACING_LEFT);
    wait_for(EVENT_DEFENDER_DOWN);
    assert_sapper_in(0, 0);
}

TEST(an_oni_stops_where_he_last_saw_the_sapper) {
    SCENE("O...@...", "####H###", "####H###");
    wait_for(EVENT_ROAR);
    hold(DOWN, SECOND);
    hold(0, 3 * SECOND);
    assert_int_equal(heard[EVENT_SMASH], 0);
    assert_int_equal(column_of(0), 4);
    assert_int_equal(siege.defender_doing[0], DEFENDER_WATCHING);
}

TEST(an_oni_sees_over_pieces_and_smashes_them_but_not_earth) {
    SCENE(".....@", "O.Hb%#");
    while (siege.defender_doing[0] != DEFENDER_WINDING_UP)
        hold(0, 1);
    assert_int_equal(wait_for(EVENT_SMASH), 36);
    hold(0, 5 * SECOND);
    ASSERT_CELLS("......", "....%#");
    assert_int_equal(heard[EVENT_ROAR], 1);
    work(DOWN | LEFT);
    assert_int_equal(heard[EVENT_ROAR], 2);
}

TEST(an_oni_sets_off_a_keg) {
    SCENE(".....@", "O.k###");
    wait_for(EVENT_BLAST);
    assert_int_equal(siege.defender_doing[0], DEFENDER_GONE);
}

TEST(a_hound_dozes_until_a_dig_and_then_runs_off_a_ledge_to_it) {
    SCENE("D.......", "###.....", "", "....@.%");
    carry(PIECE_LADDER, 1);
    work(LEFT);
    hold(RIGHT, SECOND);
    assert_int_equal(siege.defender_doing[0], DEFENDER_WATCHING);
    work(RIGHT);
    assert_int_equal(heard[EVENT_BARK], 1);
    assert_int_equal(siege.defender_doing[0], DEFENDER_ALERTED);
    hold(0, 2 * SECOND);
    assert_int_equal(siege.room.defender_cell[0], SIEGE_CELL(6, 1));
    assert_int_equal(siege.defender_doing[0], DEFENDER_WATCHING);
}

TEST(a_hound_stops_short_of_water) {
    SCENE("D.....@%", "###~####");
    work(RIGHT);
    hold(0, 2 * SECOND);
    assert_int_equal(column_of(0), 2);
}

TEST(a_tengu_crosses_a_drop_and_relights_a_lantern) {
    SCENE("W.....", "...*@#", "...###");
    work(LEFT);
    ASSERT_CELLS("......", "...o.#");
    while (siege.defender_doing[0] != DEFENDER_KINDLING)
        hold(0, 1);
    assert_int_equal(wait_for(EVENT_RELIGHT), 36);
    ASSERT_CELLS("......", "...*.#");
    hold(0, 2 * SECOND);
    assert_int_equal(siege.room.defender_facing[0], FACING_LEFT);
    assert_int_equal(siege.defender_y[0], 0);
}

TEST(all_but_the_tengu_fall_and_all_are_fatal_to_touch) {
    for (int kind = 0; kind < SIEGE_DEFENDER_KINDS; kind++) {
        const char row[] = {siege_defender_legend[kind].letter, '\0'};
        SCENE(row, ".", "@");
        hold(0, SECOND);
        assert_int_equal(siege.death, kind == DEFENDER_TENGU ? DEATH_NONE : DEATH_CAUGHT);
        hold(A, SECOND);
        assert_int_equal(siege.death, DEATH_CAUGHT);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sniper_takes_aim_and_then_shoots_either_way),
        cmocka_unit_test(a_sniper_is_blind_behind_him_past_a_solid_and_off_his_row),
        cmocka_unit_test(a_block_built_while_he_aims_stops_the_shot),
        cmocka_unit_test(nobody_runs_through_a_bullet),
        cmocka_unit_test(a_cannon_keeps_its_beat_and_cuts_a_cell_with_each_shell),
        cmocka_unit_test(timber_stops_shells_and_a_shell_leaves_at_the_edge),
        cmocka_unit_test(a_shell_lights_a_keg_and_kills_the_sapper),
        cmocka_unit_test(no_defender_slips_through_a_shell),
        cmocka_unit_test(an_oni_roars_and_is_lured_into_water),
        cmocka_unit_test(an_oni_stops_where_he_last_saw_the_sapper),
        cmocka_unit_test(an_oni_sees_over_pieces_and_smashes_them_but_not_earth),
        cmocka_unit_test(an_oni_sets_off_a_keg),
        cmocka_unit_test(a_hound_dozes_until_a_dig_and_then_runs_off_a_ledge_to_it),
        cmocka_unit_test(a_hound_stops_short_of_water),
        cmocka_unit_test(a_tengu_crosses_a_drop_and_relights_a_lantern),
        cmocka_unit_test(all_but_the_tengu_fall_and_all_are_fatal_to_touch),
    };
    return cmocka_run_group_tests_name("Siege defenders", tests, NULL, NULL);
}
