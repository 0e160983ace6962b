// Boarding, tunnelling and unloading.
#include "support/command_match.h"

#define CENTIPEDE 0
#define FLAGS(unit) command.units.flags[unit]

static int riders(void) {
    int count = 0;
    for (int unit = 0; unit < UNITS_PER_SIDE; unit++) {
        count += command.units.job[unit] == JOB_RIDE;
    }
    return count;
}

// Water, then rock, cut the map in two.
static void begin_on_shore(int soldiers) {
    meadow();
    lay_terrain(TERRAIN_WATER, 10, 0, 5, MAP_SIZE);
    lay_terrain(TERRAIN_ROCK, 15, 0, 2, MAP_SIZE);
    place_units(US, UNIT_CENTIPEDE, 1, 7, 15);
    place_units(US, UNIT_SPEARMAN, soldiers, 4, 13);
    place_units(THEM, UNIT_RIFLEMAN, 6, 27, 8);
    begin_match();
    assert_accepted(order_on(ORDER_BOARD, CENTIPEDE));
    run_ticks(4 * SECONDS);
}

TEST(it_carries_four_under_water_and_rock) {
    begin_on_shore(6);
    assert_int_equal(riders(), CENTIPEDE_SEATS);
    assert_true(FLAGS(CENTIPEDE) & UNIT_HAS_RIDERS);
    assert_int_equal(order_on(ORDER_BOARD, CENTIPEDE), REFUSAL_CENTIPEDE_FULL);
    assert_accepted(order_at(ORDER_MOVE, 20, 18));
    RUN_UNTIL(FLAGS(CENTIPEDE) & UNIT_INSIDE, 4 * SECONDS);
    assert_int_equal(order_at(ORDER_UNLOAD, 0, 0), REFUSAL_UNDERGROUND);
    RUN_UNTIL(command.units.job[CENTIPEDE] == JOB_GUARD, 10 * SECONDS);
    assert_accepted(order_at(ORDER_UNLOAD, 0, 0));
    run_ticks(3 * SECONDS);
    int across = 0;
    for (int unit = 1; unit <= 6; unit++) {
        across += cells_from(unit, 20, 18) <= 2 && !(FLAGS(unit) & UNIT_INSIDE);
    }
    assert_int_equal(across, CENTIPEDE_SEATS);
    assert_int_equal(order_at(ORDER_UNLOAD, 0, 0), REFUSAL_NOBODY_ABOARD);
}

TEST(sent_into_a_lake_it_comes_up_on_a_shore) {
    for (int x = 10; x <= 16; x++) {
        begin_on_shore(1);
        assert_accepted(order_at(ORDER_MOVE, x, 15));
        run_ticks(15 * SECONDS);
        assert_false(FLAGS(CENTIPEDE) & UNIT_INSIDE);
        assert_int_equal(command.units.job[CENTIPEDE], JOB_GUARD);
    }
}

TEST(its_riders_are_safe_until_it_falls_and_then_climb_out) {
    begin_on_shore(2);
    assert_accepted(order_at(ORDER_MOVE, 25, 8));
    RUN_UNTIL(!command.pieces.kind[CENTIPEDE], 30 * SECONDS);
    assert_int_equal(riders(), 0);
    assert_int_equal(count_units(US, UNIT_SPEARMAN), 2);
    assert_true(HEALTH(2) >=
                command_units[UNIT_SPEARMAN].health - command_units[UNIT_RIFLEMAN].damage);
    assert_true(cells_from(1, 25, 8) <= 2);
}

TEST(only_ones_own_centipede_can_be_boarded) {
    begin_on_shore(5);
    const int others[] = {1, FIRST_ENEMY, OUR_KEEP, NO_PIECE};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        assert_int_equal(order_on(ORDER_BOARD, others[i]), REFUSAL_NO_CENTIPEDE);
    }
    select_kind(US, UNIT_SPEARMAN);
    assert_int_equal(order_at(ORDER_UNLOAD, 0, 0), REFUSAL_NO_CENTIPEDE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_carries_four_under_water_and_rock),
        cmocka_unit_test(sent_into_a_lake_it_comes_up_on_a_shore),
        cmocka_unit_test(its_riders_are_safe_until_it_falls_and_then_climb_out),
        cmocka_unit_test(only_ones_own_centipede_can_be_boarded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
