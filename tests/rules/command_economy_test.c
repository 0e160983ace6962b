// Gold, wood, sites and training.
#include "support/command_match.h"

#include <string.h>

#define FIRST_SITE BUILDING_PIECE(1)
#define BARRACKS (&command_buildings[BUILDING_BARRACKS])
#define STAGE(piece) command.buildings.stage[SLOT_OF(piece)]

static void begin_with_mine(int workers) {
    meadow();
    place_building(US, BUILDING_MINE, 8, 1);
    place_units(US, UNIT_WORKER, workers, 5, 2);
    begin_match();
}

static bool is_inside(int unit) {
    return command.units.flags[unit] & UNIT_INSIDE;
}

TEST(a_worker_goes_inside_for_80_ticks_and_carries_gold_home) {
    begin_with_mine(1);
    assert_accepted(order_at(ORDER_HARVEST, 9, 2));
    RUN_UNTIL(is_inside(0), 3 * SECONDS);
    const int entered = ticks_run;
    RUN_UNTIL(!is_inside(0), 5 * SECONDS);
    assert_int_equal(ticks_run - entered, 80);
    assert_true(command.units.flags[0] & UNIT_HAS_GOLD);
    assert_int_equal(COMMAND_GOLD(US), START_GOLD);
    RUN_UNTIL(events_seen[COMMAND_EVENT_GOLD], 4 * SECONDS);
    assert_int_equal(COMMAND_GOLD(US), START_GOLD + GOLD_PER_LOAD);
    assert_true(cells_from(0, 2, 2) <= 1);
    RUN_UNTIL(is_inside(0), 4 * SECONDS);
}

TEST(a_mine_holds_eight_and_gives_exactly_its_gold) {
    const int gold = command_buildings[BUILDING_MINE].health * GOLD_PER_LOAD;
    begin_with_mine(20);
    assert_accepted(order_at(ORDER_HARVEST, 8, 1));
    RUN_UNTIL(command.buildings.progress[FIRST_MINE_SLOT] == 8, 3 * SECONDS);
    RUN_UNTIL(!HEALTH(FIRST_MINE), 200 * SECONDS);
    run_ticks(10 * SECONDS);
    assert_int_equal(COMMAND_GOLD(US), START_GOLD + gold);
    assert_int_equal(events_seen[COMMAND_EVENT_MINE_SPENT], 1);
    for (int unit = 0; unit < 20; unit++) {
        assert_int_equal(command.units.job[unit], JOB_GUARD);
    }
    assert_int_equal(order_at(ORDER_HARVEST, 8, 1), REFUSAL_MINE_SPENT);
}

TEST(an_order_calls_a_miner_out_empty_handed) {
    begin_with_mine(1);
    order_at(ORDER_HARVEST, 8, 1);
    RUN_UNTIL(is_inside(0), 3 * SECONDS);
    assert_accepted(order_at(ORDER_MOVE, 5, 8));
    RUN_UNTIL(cells_from(0, 5, 8) == 0, 4 * SECONDS);
    assert_false(command.units.flags[0] & (UNIT_HAS_GOLD | UNIT_INSIDE));
}

TEST(a_laden_worker_sent_to_harvest_goes_home_first) {
    begin_with_mine(1);
    assert_accepted(order_at(ORDER_HARVEST, 8, 1));
    RUN_UNTIL(command.units.flags[0] & UNIT_HAS_GOLD, 10 * SECONDS);
    command.level.cells[25 * MAP_SIZE + 8] = TERRAIN_BAMBOO;
    assert_accepted(order_at(ORDER_HARVEST, 8, 25));
    RUN_UNTIL(events_seen[COMMAND_EVENT_GOLD], 3 * SECONDS);
    RUN_UNTIL(events_seen[COMMAND_EVENT_WOOD], 30 * SECONDS);
}

TEST(a_full_store_does_not_wrap) {
    begin_with_mine(1);
    set_stores(US, STORE_LIMIT - 1, 0);
    order_at(ORDER_HARVEST, 8, 1);
    RUN_UNTIL(events_seen[COMMAND_EVENT_GOLD] == 2, 30 * SECONDS);
    assert_int_equal(COMMAND_GOLD(US), STORE_LIMIT);
}

TEST(miners_walk_round_a_wall_both_ways) {
    meadow();
    lay_terrain(TERRAIN_ROCK, 5, 0, 1, 8);
    place_building(US, BUILDING_MINE, 8, 1);
    place_units(US, UNIT_WORKER, 1, 3, 2);
    begin_match();
    order_at(ORDER_HARVEST, 8, 1);
    RUN_UNTIL(events_seen[COMMAND_EVENT_GOLD] == 2, 50 * SECONDS);
}

TEST(cutters_sent_into_a_grove_fell_it_from_the_edge) {
    meadow();
    lay_terrain(TERRAIN_BAMBOO, 7, 0, 3, 3);
    place_units(US, UNIT_WORKER, 3, 4, 2);
    begin_match();
    assert_accepted(order_at(ORDER_HARVEST, 8, 1));
    RUN_UNTIL(command.changes.written, 30 * SECONDS);
    assert_true(is_open(command.changes.x[0], command.changes.y[0]));
    assert_int_equal(command.changes.x[0], 7);
    RUN_UNTIL(COMMAND_WOOD(US) >= START_WOOD + 7 * LOADS_PER_BAMBOO * WOOD_PER_LOAD, 200 * SECONDS);
    assert_true(events_seen[COMMAND_EVENT_CHOP]);
}

TEST(a_cutter_goes_on_to_bamboo_two_cells_away_and_rests_when_there_is_none) {
    meadow();
    lay_terrain(TERRAIN_BAMBOO, 7, 2, 1, 1);
    lay_terrain(TERRAIN_BAMBOO, 9, 3, 1, 1);
    place_units(US, UNIT_WORKER, 1, 5, 2);
    begin_match();
    assert_accepted(order_at(ORDER_HARVEST, 7, 2));
    RUN_UNTIL(command.units.job[0] == JOB_GUARD, 90 * SECONDS);
    assert_int_equal(COMMAND_WOOD(US), START_WOOD + 2 * LOADS_PER_BAMBOO * WOOD_PER_LOAD);
}

TEST(a_site_is_paid_for_and_rises_through_each_stage) {
    begin_with_mine(2);
    set_stores(US, 500, 500);
    assert_accepted(order_place(BUILDING_BARRACKS, 5, 6));
    assert_int_equal(COMMAND_GOLD(US), 500 - BARRACKS->gold);
    assert_int_equal(COMMAND_WOOD(US), 500 - BARRACKS->wood);
    assert_int_equal(piece_at(6, 7), FIRST_SITE);
    assert_int_equal(order_train(FIRST_SITE, UNIT_SPEARMAN), REFUSAL_UNFINISHED);
    for (int stage = STAGE_PLAN; stage <= STAGE_FINISHED; stage++) {
        RUN_UNTIL(STAGE(FIRST_SITE) == stage, 8 * SECONDS);
        assert_int_equal(command.changes.written, 4 * (stage + 1));
    }
    assert_int_equal(command.pieces.health[FIRST_SITE], BARRACKS->health);
    assert_int_equal(events_seen[COMMAND_EVENT_BUILT], 1);
    assert_int_equal(order_on(ORDER_BUILD, FIRST_SITE), REFUSAL_FINISHED);
}

TEST(a_worker_can_be_sent_to_a_plan_and_cancelling_refunds_it) {
    begin_with_mine(1);
    select_units(0, 0);
    assert_accepted(order_place(BUILDING_HOUSE, 5, 6));
    assert_int_equal(STAGE(FIRST_SITE), STAGE_PLAN);
    assert_int_equal(order_on(ORDER_BUILD, FIRST_SITE), REFUSAL_NO_WORKER);
    select_units(0, 1);
    assert_accepted(order_on(ORDER_BUILD, FIRST_SITE));
    RUN_UNTIL(STAGE(FIRST_SITE) == STAGE_RISING, 4 * SECONDS);
    assert_accepted(order_on(ORDER_CANCEL, FIRST_SITE));
    assert_int_equal(COMMAND_GOLD(US), START_GOLD);
    assert_int_equal(COMMAND_WOOD(US), START_WOOD);
    assert_true(is_open(5, 6));
    RUN_UNTIL(command.units.job[0] == JOB_GUARD, TICKS_PER_UNIT_TURN);
}

TEST(bad_sites_are_refused) {
    meadow();
    lay_terrain(TERRAIN_WATER, 6, 6, 1, 1);
    place_units(US, UNIT_WORKER, 1, 30, 3);
    place_units(US, UNIT_SPEARMAN, 1, 3, 20);
    begin_match();
    assert_int_equal(order_place(BUILDING_BARRACKS, 4, 4), REFUSAL_GOLD);
    set_stores(US, 500, BARRACKS->wood - 1);
    assert_int_equal(order_place(BUILDING_BARRACKS, 4, 4), REFUSAL_WOOD);
    set_stores(US, 500, 500);
    for (int corner = 0; corner < 4; corner++) {
        const int across = corner % 2, down = corner / 2;
        assert_int_equal(order_place(BUILDING_BARRACKS, 5 + across, 5 + down), REFUSAL_GROUND);
        assert_int_equal(order_place(BUILDING_BARRACKS, 29 + across, 2 + down),
                         REFUSAL_UNIT_IN_WAY);
    }
    assert_int_equal(order_place(BUILDING_HOUSE, 2, 2), REFUSAL_GROUND);
    assert_int_equal(order_place(BUILDING_BARRACKS, 31, 5), REFUSAL_GROUND);
    assert_int_equal(order_place(BUILDING_HOUSE, 32, 5), REFUSAL_OFF_MAP);
    assert_int_equal(order_place(BUILDING_HOUSE, 4, 20), REFUSAL_TOO_FAR);
    assert_int_equal(order_place(BUILDING_HOUSE, 30, 10), REFUSAL_TOO_FAR);
    assert_int_equal(order_place(BUILDING_KEEP, 4, 4), REFUSAL_MALFORMED);
    assert_int_equal(order_place(BUILDING_MINE, 4, 4), REFUSAL_MALFORMED);
    assert_accepted(order_place(BUILDING_HOUSE, 30, 9));
    assert_accepted(order_place(BUILDING_HOUSE, 0, 0));
}

TEST(a_side_has_24_buildings) {
    begin_with_mine(0);
    set_stores(US, 5000, 5000);
    for (int x = 1; x < BUILDINGS_PER_SIDE; x++) {
        assert_accepted(order_place(BUILDING_HOUSE, x, 5));
    }
    assert_int_equal(order_place(BUILDING_HOUSE, 1, 6), REFUSAL_BUILDING_LIMIT);
}

TEST(a_queue_trains_in_order_and_cancels_from_the_end) {
    meadow();
    place_building(US, BUILDING_BARRACKS, 5, 5);
    begin_match();
    set_stores(US, 500, 500);
    assert_int_equal(order_train(FIRST_SITE, UNIT_WORKER), REFUSAL_NOT_TRAINED_HERE);
    assert_int_equal(order_train(THEIR_KEEP, UNIT_WORKER), REFUSAL_NOT_YOURS);
    assert_int_equal(order_on(ORDER_CANCEL, FIRST_SITE), REFUSAL_NOTHING_TO_CANCEL);
    for (int i = 0; i < QUEUE_LENGTH; i++) {
        assert_accepted(order_train(FIRST_SITE, i % 2 ? UNIT_SPEARMAN : UNIT_RIFLEMAN));
    }
    assert_int_equal(order_train(FIRST_SITE, UNIT_SPEARMAN), REFUSAL_QUEUE_FULL);
    assert_accepted(order_on(ORDER_CANCEL, FIRST_SITE));
    assert_int_equal(COMMAND_GOLD(US), 500 - 2 * command_units[UNIT_RIFLEMAN].gold -
                                           command_units[UNIT_SPEARMAN].gold);
    assert_accepted(order_rally(FIRST_SITE, 12, 12));
    run_ticks(45 * SECONDS);
    const uint8_t kinds[] = {UNIT_RIFLEMAN, UNIT_SPEARMAN, UNIT_RIFLEMAN, UNIT_NONE};
    assert_memory_equal(command.pieces.kind, kinds, sizeof kinds);
    assert_true(cells_from(2, 12, 12) <= 1);
}

TEST(a_worker_rallied_on_a_mine_mines) {
    begin_with_mine(0);
    assert_accepted(order_rally(OUR_KEEP, 9, 1));
    assert_accepted(order_train(OUR_KEEP, UNIT_WORKER));
    RUN_UNTIL(events_seen[COMMAND_EVENT_GOLD], 25 * SECONDS);
}

TEST(a_boxed_in_building_keeps_its_unit_until_a_cell_is_free) {
    meadow();
    command.level.placements[0].x = command.level.placements[0].y = 0;
    lay_terrain(TERRAIN_ROCK, 2, 0, 1, 3);
    lay_terrain(TERRAIN_ROCK, 1, 2, 1, 1);
    begin_match();
    set_stores(US, 500, 500);
    assert_accepted(order_place(BUILDING_SHRINE, 0, 2));
    assert_accepted(order_train(OUR_KEEP, UNIT_WORKER));
    run_ticks(20 * SECONDS);
    assert_int_equal(command.live_units, 0);
    assert_accepted(order_on(ORDER_CANCEL, FIRST_SITE));
    RUN_UNTIL(command.live_units, TICKS_PER_BUILDING_TURN);
    assert_int_equal(cells_from(0, 0, 2), 0);
}

TEST(a_small_building_lets_its_unit_out_beside_it_and_never_through_rock) {
    for (int door = 0; door < 9; door++) {
        meadow();
        lay_terrain(TERRAIN_ROCK, 9, 9, 3, 3);
        lay_terrain(TERRAIN_GRASS, 10, 10, 1, 1);
        lay_terrain(TERRAIN_GRASS, 9 + door % 3, 9 + door / 3, 1, 1);
        place_building(US, BUILDING_SHRINE, 10, 10);
        begin_match();
        set_stores(US, 500, 500);
        assert_accepted(order_train(piece_at(10, 10), UNIT_MYSTIC));
        run_ticks(20 * SECONDS);
        assert_int_equal(command.live_units, door != 4);
        assert_true(door == 4 || !cells_from(0, 9 + door % 3, 9 + door / 3));
    }
}

TEST(houses_raise_the_cap_as_far_as_32) {
    begin_with_mine(command_buildings[BUILDING_KEEP].housing - 1);
    set_stores(US, 500, 500);
    assert_accepted(order_train(OUR_KEEP, UNIT_WORKER));
    assert_accepted(order_place(BUILDING_HOUSE, 5, 6));
    assert_int_equal(order_train(OUR_KEEP, UNIT_WORKER), REFUSAL_HOUSING);
    RUN_UNTIL(STAGE(FIRST_SITE) == STAGE_FINISHED, 10 * SECONDS);
    assert_accepted(order_train(OUR_KEEP, UNIT_WORKER));
    assert_int_equal(order_rally(FIRST_SITE, 3, 3), REFUSAL_NOT_TRAINED_HERE);

    meadow();
    for (int x = 0; x < 6; x++) {
        place_building(US, BUILDING_HOUSE, x, 9);
    }
    place_units(US, UNIT_WORKER, UNITS_PER_SIDE - 1, 5, 5);
    begin_match();
    assert_accepted(order_train(OUR_KEEP, UNIT_WORKER));
    assert_int_equal(order_train(OUR_KEEP, UNIT_WORKER), REFUSAL_UNIT_LIMIT);
}

TEST(orders_that_make_no_sense_are_refused) {
    meadow();
    command.level.width = 31;
    place_building(US, BUILDING_MINE, 8, 1);
    place_units(US, UNIT_WORKER, 1, 5, 2);
    place_units(US, UNIT_SPEARMAN, 1, 5, 2);
    place_units(THEM, UNIT_WORKER, 1, 25, 25);
    begin_match();
    assert_int_equal(order_at(ORDER_KINDS, 5, 5), REFUSAL_MALFORMED);
    assert_int_equal(order_at(ORDER_MOVE, 31, 5), REFUSAL_OFF_MAP);
    assert_int_equal(order_at(ORDER_HARVEST, 5, 5), REFUSAL_NO_RESOURCE);
    assert_int_equal(order_at(ORDER_HARVEST, 1, 1), REFUSAL_NO_RESOURCE);
    const int no_enemies[] = {0, OUR_KEEP, FIRST_MINE, FIRST_ENEMY + 1, MAX_PIECES, NO_PIECE};
    for (size_t i = 0; i < COUNT_OF(no_enemies); i++) {
        assert_int_equal(order_on(ORDER_ATTACK, no_enemies[i]), REFUSAL_NO_ENEMY);
    }
    assert_int_equal(order_on(ORDER_CANCEL, FIRST_MINE), REFUSAL_NOT_YOURS);
    assert_int_equal(order_on(ORDER_CANCEL, 0), REFUSAL_NOT_YOURS);
    select_units(1, 1);
    assert_int_equal(order_at(ORDER_HARVEST, 8, 1), REFUSAL_NO_WORKER);
    command_order.units[0] = FIRST_ENEMY;
    assert_int_equal(order_at(ORDER_MOVE, 5, 5), REFUSAL_NO_UNITS);
    command_order.unit_count = UNITS_PER_SIDE + 1;
    assert_int_equal(order_at(ORDER_MOVE, 5, 5), REFUSAL_MALFORMED);
}

TEST(every_refusal_has_words_that_fit) {
    for (int refusal = ORDER_ACCEPTED + 1; refusal < REFUSAL_KINDS; refusal++) {
        assert_in_range(strlen(command_refusal_text[refusal]), 1, 24);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_worker_goes_inside_for_80_ticks_and_carries_gold_home),
        cmocka_unit_test(a_mine_holds_eight_and_gives_exactly_its_gold),
        cmocka_unit_test(an_order_calls_a_miner_out_empty_handed),
        cmocka_unit_test(a_laden_worker_sent_to_harvest_goes_home_first),
        cmocka_unit_test(a_full_store_does_not_wrap),
        cmocka_unit_test(miners_walk_round_a_wall_both_ways),
        cmocka_unit_test(cutters_sent_into_a_grove_fell_it_from_the_edge),
        cmocka_unit_test(a_cutter_goes_on_to_bamboo_two_cells_away_and_rests_when_there_is_none),
        cmocka_unit_test(a_site_is_paid_for_and_rises_through_each_stage),
        cmocka_unit_test(a_worker_can_be_sent_to_a_plan_and_cancelling_refunds_it),
        cmocka_unit_test(bad_sites_are_refused),
        cmocka_unit_test(a_side_has_24_buildings),
        cmocka_unit_test(a_queue_trains_in_order_and_cancels_from_the_end),
        cmocka_unit_test(a_worker_rallied_on_a_mine_mines),
        cmocka_unit_test(a_boxed_in_building_keeps_its_unit_until_a_cell_is_free),
        cmocka_unit_test(a_small_building_lets_its_unit_out_beside_it_and_never_through_rock),
        cmocka_unit_test(houses_raise_the_cap_as_far_as_32),
        cmocka_unit_test(orders_that_make_no_sense_are_refused),
        cmocka_unit_test(every_refusal_has_words_that_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
