// Each goal, the ward and the time limit: what wins, what loses, and what only comes close.
#include "rules/command/world/goal.h"
#include "support/command_match.h"

#define GOAL command.scenario.goal

static void set_goal(GoalKind kind, int amount, int what) {
    GOAL = (CommandGoal){.kind = kind,
                         .what = what,
                         .amount_low = amount % 256,
                         .amount_high = amount / 256,
                         .right = MAP_SIZE - 1,
                         .bottom = MAP_SIZE - 1};
}

static void set_region(int left, int top, int right, int bottom) {
    GOAL.left = left;
    GOAL.top = top;
    GOAL.right = right;
    GOAL.bottom = bottom;
}

static void set_limit(int seconds) {
    command.scenario.limit_low = seconds % 256;
    command.scenario.limit_high = seconds / 256;
}

static void assert_plays_on(void) {
    run_ticks(2 * SECONDS);
    assert_int_equal(command.outcome, COMMAND_PLAYING);
}

static void assert_ends(CommandOutcome outcome, int within_seconds) {
    RUN_UNTIL(command.outcome, within_seconds * SECONDS);
    assert_int_equal(command.outcome, outcome);
}

TEST(a_store_must_hold_the_whole_amount_of_the_right_thing) {
    for (int kind = GOAL_GOLD; kind <= GOAL_WOOD; kind++) {
        const bool is_gold = kind == GOAL_GOLD;
        meadow();
        set_goal(kind, 600, 0);
        begin_match();
        set_stores(THEM, 900, 900);
        set_stores(US, is_gold ? 599 : 900, is_gold ? 900 : 599);
        assert_plays_on();
        set_stores(US, is_gold ? 600 : 0, is_gold ? 0 : 600);
        assert_ends(COMMAND_WON, 1);
    }
}

TEST(a_hold_ends_on_its_second_and_stops_the_clock) {
    meadow();
    set_goal(GOAL_HOLD, 260, 0);
    begin_match();
    assert_ends(COMMAND_WON, 261);
    assert_int_equal(ticks_run, 260 * SECONDS);
    run_ticks(3 * SECONDS);
    assert_int_equal(COMMAND_SECONDS, 260);
}

TEST(only_the_enemy_s_dead_count_as_defeated) {
    meadow();
    place_units(US, UNIT_TANK, 1, 10, 10);
    place_units(US, UNIT_WORKER, 2, 25, 5);
    place_units(THEM, UNIT_WORKER, 1, 11, 10);
    place_units(THEM, UNIT_WORKER, 1, 10, 25);
    place_units(THEM, UNIT_TANK, 1, 26, 5);
    set_goal(GOAL_DEFEAT, 2, 0);
    begin_match();
    RUN_UNTIL(!count_units(US, UNIT_WORKER) && count_units(THEM, UNIT_WORKER) == 1, 30 * SECONDS);
    assert_plays_on();
    assert_accepted(order_at(ORDER_ADVANCE, 10, 25));
    assert_ends(COMMAND_WON, 30);
}

TEST(razing_takes_every_one_of_the_enemy_s_and_no_other) {
    meadow();
    place_units(US, UNIT_TANK, 1, 10, 10);
    place_building(US, BUILDING_HOUSE, 5, 5);
    place_building(THEM, BUILDING_HOUSE, 12, 10);
    place_building(THEM, BUILDING_HOUSE, 12, 20);
    place_building(THEM, BUILDING_GARDEN, 25, 5);
    set_goal(GOAL_RAZE, 0, BUILDING_HOUSE);
    begin_match();
    assert_int_equal(goal_count(&GOAL), 2);
    assert_accepted(order_on(ORDER_ATTACK, piece_at(12, 10)));
    RUN_UNTIL(goal_count(&GOAL) == 1, 30 * SECONDS);
    assert_plays_on();
    assert_accepted(order_on(ORDER_ATTACK, piece_at(12, 20)));
    assert_ends(COMMAND_WON, 30);
    assert_int_not_equal(piece_at(25, 5), NO_PIECE);
}

TEST(a_region_holds_its_edges_and_nothing_beyond) {
    for (int y = 9; y <= 14; y++) {
        for (int x = 19; x <= 23; x++) {
            meadow();
            place_units(US, UNIT_SPEARMAN, 1, x, y);
            set_goal(GOAL_MUSTER, 1, UNIT_NONE);
            set_region(20, 10, 22, 13);
            begin_match();
            assert_int_equal(goal_is_met(&GOAL), x >= 20 && x <= 22 && y >= 10 && y <= 13);
        }
    }
}

TEST(a_muster_counts_its_own_side_s_kind_all_over_the_map) {
    meadow();
    place_units(US, UNIT_WORKER, 1, 0, 0);
    place_units(US, UNIT_WORKER, 1, MAP_SIZE - 1, MAP_SIZE - 1);
    place_units(US, UNIT_SPEARMAN, 1, 5, 5);
    place_units(THEM, UNIT_WORKER, 1, 20, 20);
    set_goal(GOAL_MUSTER, 3, UNIT_WORKER);
    begin_match();
    assert_accepted(order_train(OUR_KEEP, UNIT_WORKER));
    assert_plays_on();
    assert_ends(COMMAND_WON, 10);
    assert_int_equal(count_units(US, UNIT_WORKER), 3);
}

TEST(a_miner_is_mustered_but_a_rider_is_not) {
    meadow();
    place_units(US, UNIT_CENTIPEDE, 1, 10, 10);
    place_units(US, UNIT_WORKER, 2, 11, 10);
    place_building(US, BUILDING_MINE, 13, 10);
    set_goal(GOAL_MUSTER, 3, UNIT_WORKER);
    begin_match();
    select_units(1, 1);
    assert_accepted(order_on(ORDER_BOARD, 0));
    select_units(2, 1);
    assert_accepted(order_at(ORDER_HARVEST, 13, 10));
    RUN_UNTIL(command.units.job[1] == JOB_RIDE && command.units.job[2] == JOB_MINE, 10 * SECONDS);
    assert_int_equal(goal_count(&GOAL), 1);
}

TEST(a_building_counts_once_it_is_finished_in_the_region) {
    meadow();
    place_units(US, UNIT_WORKER, 1, 10, 10);
    place_building(US, BUILDING_HOUSE, 8, 10);
    place_building(US, BUILDING_GARDEN, 12, 12);
    place_building(THEM, BUILDING_HOUSE, 20, 20);
    set_goal(GOAL_BUILD, 1, BUILDING_HOUSE);
    set_region(9, 9, 20, 20);
    begin_match();
    assert_accepted(order_place(BUILDING_HOUSE, 12, 10));
    assert_plays_on();
    assert_ends(COMMAND_WON, 30);
    assert_int_equal(events_seen[COMMAND_EVENT_BUILT], 1);
}

TEST(the_last_ward_to_fall_loses_the_match) {
    meadow();
    place_units(US, UNIT_MYSTIC, 1, 20, 5);
    place_units(US, UNIT_MYSTIC, 1, 5, 5);
    place_units(US, UNIT_WORKER, 1, 5, 20);
    place_units(THEM, UNIT_TANK, 1, 21, 5);
    place_units(THEM, UNIT_MYSTIC, 1, 25, 25);
    command.scenario.ward = UNIT_MYSTIC;
    begin_match();
    RUN_UNTIL(count_units(US, UNIT_MYSTIC) == 1, 20 * SECONDS);
    assert_plays_on();
    select_kind(US, UNIT_MYSTIC);
    assert_accepted(order_at(ORDER_MOVE, 21, 5));
    assert_ends(COMMAND_LOST, 30);
    assert_int_equal(count_units(US, UNIT_MYSTIC), 0);
}

TEST(a_ward_is_safe_in_a_centipede) {
    meadow();
    place_units(US, UNIT_CENTIPEDE, 1, 10, 10);
    place_units(US, UNIT_MYSTIC, 1, 11, 10);
    command.scenario.ward = UNIT_MYSTIC;
    begin_match();
    assert_accepted(order_on(ORDER_BOARD, 0));
    RUN_UNTIL(command.units.job[1] == JOB_RIDE, 5 * SECONDS);
    assert_plays_on();
}

TEST(time_runs_out_unless_the_goal_is_met_in_the_last_second) {
    for (int late = 0; late <= 1; late++) {
        meadow();
        set_goal(GOAL_HOLD, 257 + late, 0);
        set_limit(257);
        begin_match();
        assert_ends(late ? COMMAND_LOST : COMMAND_WON, 258);
        run_ticks(2 * SECONDS);
        assert_int_equal(command.outcome, late ? COMMAND_LOST : COMMAND_WON);
        assert_int_equal(COMMAND_SECONDS, 257);
    }
}

TEST(a_fallen_keep_decides_whatever_the_goal) {
    for (int side = US; side <= THEM; side++) {
        meadow();
        place_units(side, UNIT_CANNON, 4, side == US ? 27 : 4, side == US ? 27 : 4);
        set_goal(GOAL_GOLD, 9000, 0);
        begin_match();
        select_kind(side, ALL_KINDS);
        assert_accepted(order_on(ORDER_ATTACK, side == US ? THEIR_KEEP : OUR_KEEP));
        assert_ends(side == US ? COMMAND_WON : COMMAND_LOST, 60);
    }
}

TEST(a_goal_that_is_met_takes_no_spoils) {
    meadow();
    place_building(THEM, BUILDING_HOUSE, 20, 20);
    set_goal(GOAL_HOLD, 1, 0);
    begin_match();
    run_ticks(10 * SECONDS);
    assert_int_equal(command.outcome, COMMAND_WON);
    assert_int_equal(COMMAND_GOLD(THEM), START_GOLD);
    assert_int_equal(events_seen[COMMAND_EVENT_CAPTURED], 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_store_must_hold_the_whole_amount_of_the_right_thing),
        cmocka_unit_test(a_hold_ends_on_its_second_and_stops_the_clock),
        cmocka_unit_test(only_the_enemy_s_dead_count_as_defeated),
        cmocka_unit_test(razing_takes_every_one_of_the_enemy_s_and_no_other),
        cmocka_unit_test(a_region_holds_its_edges_and_nothing_beyond),
        cmocka_unit_test(a_muster_counts_its_own_side_s_kind_all_over_the_map),
        cmocka_unit_test(a_miner_is_mustered_but_a_rider_is_not),
        cmocka_unit_test(a_building_counts_once_it_is_finished_in_the_region),
        cmocka_unit_test(the_last_ward_to_fall_loses_the_match),
        cmocka_unit_test(a_ward_is_safe_in_a_centipede),
        cmocka_unit_test(time_runs_out_unless_the_goal_is_met_in_the_last_second),
        cmocka_unit_test(a_fallen_keep_decides_whatever_the_goal),
        cmocka_unit_test(a_goal_that_is_met_takes_no_spoils),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
