// Light at night, and what it lets defenders see.
#include "rules/siege_scene.h"

#define ASSERT_LIGHT(...) assert_light((const char *[]){__VA_ARGS__, NULL})

static void assert_light(const char *const *rows) {
    for (int row = 0; rows[row]; row++) {
        char found[SIEGE_COLUMNS + 1] = "";
        for (int column = 0; rows[row][column]; column++)
            found[column] = (char)('0' + siege_light_level(SIEGE_CELL(column, row)));
        assert_string_equal(found, rows[row]);
    }
}

TEST(light_fades_bends_round_corners_and_stops_at_walls) {
    SCENE("@......*........", "######.#########", "....#...#.......");
    ASSERT_LIGHT("3333333333333333");
    nightfall();
    ASSERT_LIGHT("0001233333210000", "0000123332100000", "0000012100000000");
}

TEST(light_does_not_wrap_from_one_side_to_the_other) {
    SCENE("...............*", "@...............");
    nightfall();
    ASSERT_LIGHT("0000000000012333", "0000000000001233");
}

TEST(a_block_casts_darkness_and_the_screen_is_told) {
    SCENE("*.@...");
    nightfall();
    const uint8_t relights = siege.relights;
    hold(0, SECOND);
    assert_int_equal(siege.relights, relights);
    carry(PIECE_BLOCK, 1);
    work(LEFT);
    ASSERT_LIGHT("330000");
    assert_int_equal(siege.relights, relights + 1);
}

TEST(the_pick_snuffs_a_lantern_and_lights_it_again) {
    SCENE("*@....");
    nightfall();
    assert_int_equal(work(LEFT), WORK_DIG);
    ASSERT_LIGHT("000000");
    assert_int_equal(work(LEFT), WORK_LIGHT);
    ASSERT_LIGHT("333210");
}

TEST(fuse_keg_and_blast_give_light_in_turn) {
    SCENE("@-----k.....");
    nightfall();
    work(RIGHT);
    ASSERT_LIGHT("333321000000");
    wait_for(EVENT_BLAST);
    ASSERT_LIGHT("001233333210");
    hold(0, SECOND / 3);
    ASSERT_LIGHT("001233333210");
    hold(0, SECOND / 3);
    ASSERT_LIGHT("000000000000");
}

TEST(snipers_and_oni_see_only_a_lit_sapper) {
    for (int oni = 0; oni <= 1; oni++) {
        SCENE(oni ? "O...*....@" : "S...*....@");
        nightfall();
        hold(0, SECOND);
        assert_int_equal(heard[EVENT_ROAR] + heard[EVENT_AIM], 0);
        hold(LEFT, 12);
        assert_int_equal(heard[oni ? EVENT_ROAR : EVENT_AIM], 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(light_fades_bends_round_corners_and_stops_at_walls),
        cmocka_unit_test(light_does_not_wrap_from_one_side_to_the_other),
        cmocka_unit_test(a_block_casts_darkness_and_the_screen_is_told),
        cmocka_unit_test(the_pick_snuffs_a_lantern_and_lights_it_again),
        cmocka_unit_test(fuse_keg_and_blast_give_light_in_turn),
        cmocka_unit_test(snipers_and_oni_see_only_a_lit_sapper),
    };
    return cmocka_run_group_tests_name("Siege light", tests, NULL, NULL);
}
