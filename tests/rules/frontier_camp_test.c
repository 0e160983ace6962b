// Frontier's camps: when they come, how strong they are, and what their fall brings.
#include "support/pioneer.h"

#define SEED 11

TEST(the_first_camp_comes_within_three_minutes_and_the_troops_meet) {
    for (unsigned seed = 0; seed < 6; seed++) {
        begin_expedition(seed);
        FRONTIER_UNTIL(FRONTIER.camp.phase == CAMP_AT_WAR, 180 * SECONDS);
        FRONTIER_UNTIL(command.tallies.units_lost[THEM], 90 * SECONDS);
        assert_int_equal(FRONTIER_EVENTS_SEEN(FRONTIER_EVENT_BLAST), 0);
        assert_int_equal(gold_in_store() % MONUMENT_GOLD, FRONTIER_START_GOLD);
        // It is neither won nor lost before a newcomer has had time to act.
        run_frontier(60 * SECONDS);
        assert_int_equal(FRONTIER.camp.phase, CAMP_AT_WAR);
        assert_int_equal(command.outcome, COMMAND_PLAYING);
    }
}

TEST(a_camp_that_is_taken_becomes_the_keep_for_good) {
    for (unsigned seed = 0; seed < 6; seed++) {
        begin_expedition(seed);
        take_first_camp();
        printf("# seed %u: taken after %d s\n", seed, ticks_run / SECONDS);
        const int x = HOME_BLOCK * MAP_SIZE + CAMP_X + SITE_INSET;
        const int y = HOME_BLOCK * MAP_SIZE + CAMP_Y + SITE_INSET;
        assert_true(count_of(EXPEDITION.score) > SCORE_CAMP);
        resume_expedition();
        look_at(x, y);
        run_frontier(5 * SECONDS);
        assert_int_equal(EXPEDITION.camps, 1);
        assert_int_equal(FRONTIER.camp.phase, CAMP_ASLEEP);
        assert_int_equal(piece_at(x - window_left(), y - window_top()), command.sides.keep[US]);
        look_at(HOME, HOME);
        assert_int_equal(kind_on_land(HOME, HOME), BUILDING_TENT);
    }
}

static void find_camp_to_the_east(int blocks) {
    const int x = (HOME_BLOCK + blocks) * MAP_SIZE + CAMP_X + SITE_INSET - 2;
    tunnel(HOME, HOME, SHIFT_RIGHT, x - HOME);
    tunnel(x, HOME, SHIFT_DOWN, HOME_BLOCK * MAP_SIZE + CAMP_Y + 1 - HOME);
    FRONTIER_UNTIL(FRONTIER.camp.phase == CAMP_AT_WAR, 5 * SECONDS);
}

TEST(a_far_camp_is_stronger_and_its_raids_can_end_the_expedition) {
    begin_expedition(SEED);
    find_camp_to_the_east(5);
    assert_int_equal(FRONTIER.camp.strength, 5);
    FRONTIER_UNTIL(count_units(THEM, ALL_KINDS) > 3 * CAMP_GARRISON(0), 5 * SECONDS);
    FRONTIER_UNTIL(command.outcome == COMMAND_LOST, 10 * 60 * SECONDS);
    assert_true(FRONTIER_EVENTS_SEEN(FRONTIER_EVENT_RAID) > 10);
    run_frontier(2);
    assert_int_equal(ledger_open(), LEDGER_SOUND);
    assert_int_equal(LEDGER.expedition.status, EXPEDITION_LOST);

    const int score = count_of(EXPEDITION.score);
    frontier_found(1);
    resume_expedition();
    assert_int_equal(count_of(EXPEDITION.best), score);
    assert_true(count_of(EXPEDITION.score) < score);
}

TEST(the_victors_carry_off_no_debt) {
    enum {
        DEBT = 50
    };
    begin_expedition(SEED);
    find_camp_to_the_east(5);
    FRONTIER_UNTIL(command.outcome == COMMAND_LOST, 10 * 60 * SECONDS);
    set_stores(US, UINT16_MAX + 1 - DEBT, 0);
    run_frontier(2 * SECONDS);
    assert_int_equal(gold_in_store(), -DEBT);
}

TEST(a_camp_keeps_its_losses_while_it_sleeps) {
    begin_expedition(SEED);
    find_first_camp();
    run_frontier(2 * SECONDS);
    HEALTH(CAMP_KEEP) = 101;
    const int x = window_left() + MAP_SIZE / 2, y = window_top() + MAP_SIZE / 2;
    const int raiders = count_units(THEM, ALL_KINDS);
    look_at(x - 60, y);
    assert_int_equal(FRONTIER.camp.phase, CAMP_ASLEEP);
    travel_to(x, y);
    run_frontier(2 * SECONDS);
    assert_int_equal(HEALTH(CAMP_KEEP), 101);
    assert_int_equal(count_units(THEM, ALL_KINDS), raiders);
    assert_int_equal(FRONTIER_EVENTS_SEEN(FRONTIER_EVENT_CAMP_FOUND), 1);
}

TEST(no_camp_comes_while_the_window_is_over_empty_land) {
    begin_expedition(SEED);
    travel_to(HOME - 150, HOME);
    run_frontier(300 * SECONDS);
    assert_int_equal(FRONTIER_EVENTS_SEEN(FRONTIER_EVENT_CAMP_FOUND), 0);
    travel_to(HOME, HOME);
    FRONTIER_UNTIL(FRONTIER.camp.phase == CAMP_AT_WAR, 20 * SECONDS);
    assert_int_equal(FRONTIER.camp.strength, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_camp_comes_within_three_minutes_and_the_troops_meet),
        cmocka_unit_test(a_camp_that_is_taken_becomes_the_keep_for_good),
        cmocka_unit_test(a_far_camp_is_stronger_and_its_raids_can_end_the_expedition),
        cmocka_unit_test(the_victors_carry_off_no_debt),
        cmocka_unit_test(a_camp_keeps_its_losses_while_it_sleeps),
        cmocka_unit_test(no_camp_comes_while_the_window_is_over_empty_land),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
