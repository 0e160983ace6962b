// Walls, repair, the shikigami, slow income, regrowth and the light of a mine.
#include "rules/command/map.h"
#include "support/command_match.h"

#define LIGHT command.lights.percent[0]
#define MINERS command.buildings.progress[FIRST_MINE_SLOT]

static bool is_wall(int x, int y) {
    return IS_WALL(cell_at(x, y));
}

TEST(finished_walls_do_not_count_against_the_limit) {
    meadow();
    place_units(US, UNIT_WORKER, 2, 1, 6);
    begin_match();
    set_stores(US, 0, 1000);
    for (int x = 0; x < MAP_SIZE; x++) {
        assert_accepted(order_place(BUILDING_WALL, x, 4));
        RUN_UNTIL(is_wall(x, 4), 8 * SECONDS);
    }
}

TEST(a_builder_goes_on_to_the_next_site) {
    meadow();
    place_units(US, UNIT_WORKER, 1, 12, 16);
    begin_match();
    for (int x = 10; x < 16; x++) {
        assert_accepted(order_place(BUILDING_WALL, x, 14));
    }
    RUN_UNTIL(is_wall(15, 14), 10 * SECONDS);
    run_ticks(SECONDS);
    assert_int_equal(command.units.job[0], JOB_BUILD);
}

static void wall_in_their_keep(void) {
    meadow();
    lay_terrain(TERRAIN_SECOND_WALL, 23, 23, 9, 9);
    lay_terrain(TERRAIN_GRASS, 25, 25, 7, 7);
    place_units(US, UNIT_SPEARMAN, 6, 10, 20);
}

TEST(attackers_break_a_wall_that_shuts_them_out) {
    for (int fog = 0; fog < 4; fog++) {
        wall_in_their_keep();
        command.level.options = fog & 1 ? 0 : MAP_NO_FOG;
        begin_match();
        command_order.piece = THEIR_KEEP;
        assert_accepted(order_at(fog & 2 ? ORDER_ATTACK : ORDER_ADVANCE, 29, 29));
        RUN_UNTIL(command.outcome == COMMAND_WON, 70 * SECONDS);
        assert_in_range(events_seen[COMMAND_EVENT_DESTROYED], 3, 5);
    }
}

TEST(or_a_house_in_a_pass) {
    meadow();
    lay_terrain(TERRAIN_ROCK, 20, 0, 1, MAP_SIZE);
    lay_terrain(TERRAIN_GRASS, 20, 3, 1, 1);
    place_building(THEM, BUILDING_HOUSE, 20, 3);
    place_units(US, UNIT_SPEARMAN, 6, 10, 28);
    begin_match();
    assert_accepted(order_on(ORDER_ATTACK, THEIR_KEEP));
    RUN_UNTIL(command.outcome == COMMAND_WON, 70 * SECONDS);
}

TEST(but_walk_round_one_with_a_gap_and_leave_it_alone_on_a_plain_move) {
    wall_in_their_keep();
    lay_terrain(TERRAIN_GRASS, 31, 23, 1, 2);
    begin_match();
    assert_accepted(order_on(ORDER_ATTACK, THEIR_KEEP));
    RUN_UNTIL(command.outcome == COMMAND_WON, 70 * SECONDS);
    assert_int_equal(events_seen[COMMAND_EVENT_DESTROYED], 1);

    wall_in_their_keep();
    begin_match();
    assert_accepted(order_at(ORDER_MOVE, 26, 26));
    run_ticks(30 * SECONDS);
    assert_int_equal(events_seen[COMMAND_EVENT_STRIKE], 0);
}

TEST(six_walls_attacked_at_once_all_fall_or_stand_whole) {
    meadow();
    lay_terrain(TERRAIN_SECOND_WALL, 12, 0, 1, MAP_SIZE);
    place_units(US, UNIT_CANNON, 6, 9, 15);
    begin_match();
    for (int unit = 0; unit < 6; unit++) {
        select_units(unit, 1);
        assert_accepted(order_at(ORDER_BREACH, 12, 12 + unit));
        run_ticks(SECONDS);
    }
    run_ticks(60 * SECONDS);
    assert_true(events_seen[COMMAND_EVENT_DESTROYED] >= WALL_PIECES_PER_SIDE);
    for (int piece = FIRST_WALL_PIECE; piece < MAX_PIECES; piece++) {
        assert_false(command.pieces.kind[piece]);
    }
    assert_int_equal(order_at(ORDER_BREACH, 11, 2), REFUSAL_NO_ENEMY);
}

TEST(repair_costs_wood_and_stops_when_it_is_whole_or_the_wood_is_gone) {
    const int whole = command_buildings[BUILDING_KEEP].health;
    meadow();
    place_units(US, UNIT_WORKER, 2, 5, 5);
    begin_match();
    assert_int_equal(order_on(ORDER_REPAIR, OUR_KEEP), REFUSAL_UNDAMAGED);
    assert_int_equal(order_on(ORDER_REPAIR, THEIR_KEEP), REFUSAL_NOT_YOURS);
    HEALTH(OUR_KEEP) = whole - 10 * REPAIR_PER_WOOD + 1;
    set_stores(US, 0, 6);
    assert_accepted(order_on(ORDER_REPAIR, OUR_KEEP));
    run_ticks(10 * SECONDS);
    assert_int_equal(HEALTH(OUR_KEEP), whole - 4 * REPAIR_PER_WOOD + 1);
    assert_int_equal(order_on(ORDER_REPAIR, OUR_KEEP), REFUSAL_WOOD);
    set_stores(US, 0, 6);
    assert_accepted(order_on(ORDER_REPAIR, OUR_KEEP));
    run_ticks(10 * SECONDS);
    assert_int_equal(HEALTH(OUR_KEEP), whole);
    assert_int_equal(COMMAND_WOOD(US), 2);
}

TEST(the_shikigami_builds_where_no_worker_can_go_by_trips_to_the_keep) {
    meadow();
    lay_terrain(TERRAIN_WATER, 5, 0, 1, MAP_SIZE);
    place_units(US, UNIT_WORKER, 1, 3, 4);
    begin_match();
    assert_accepted(order_place(BUILDING_HOUSE, 7, 3));
    RUN_UNTIL(command.shikigami.errand[US] == SHIKIGAMI_WORKING, 10 * SECONDS);
    assert_int_equal(command.shikigami.site[US], piece_at(7, 3));
    RUN_UNTIL(events_seen[COMMAND_EVENT_BUILT], 30 * SECONDS);
    run_ticks(SECONDS);
    assert_int_equal(events_seen[COMMAND_EVENT_TELEPORT],
                     2 * command_buildings[BUILDING_HOUSE].labour / (SHIKIGAMI_WORK_TURNS / 2));
    assert_int_equal(events_seen[COMMAND_EVENT_HAMMER], 0);
    assert_int_equal(command.shikigami.errand[US], SHIKIGAMI_DOCKED);
}

TEST(it_leaves_a_site_to_a_worker_on_the_way) {
    meadow();
    place_units(US, UNIT_WORKER, 1, 25, 4);
    begin_match();
    assert_accepted(order_place(BUILDING_HOUSE, 5, 3));
    RUN_UNTIL(events_seen[COMMAND_EVENT_BUILT], 30 * SECONDS);
    assert_int_equal(events_seen[COMMAND_EVENT_TELEPORT], 0);
}

TEST(a_pit_by_rock_and_a_pump_anywhere_earn_gold) {
    meadow();
    lay_terrain(TERRAIN_ROCK, 6, 6, 1, 1);
    place_building(US, BUILDING_GEM_PIT, 5, 6);
    place_building(THEM, BUILDING_OIL_PUMP, 25, 25);
    begin_match();
    run_ticks(48 * TICKS_PER_BUILDING_TURN);
    assert_int_equal(COMMAND_GOLD(US), START_GOLD + 4 * GOLD_PER_LOAD);
    assert_int_equal(COMMAND_GOLD(THEM), START_GOLD + 3 * GOLD_PER_LOAD);
    assert_int_equal(command.sides.gold_change[US], GOLD_PER_LOAD);
    assert_false(command.sides.gold_fell[US]);
    assert_int_equal(order_place(BUILDING_GEM_PIT, 4, 4), REFUSAL_NO_ROCK);
    assert_accepted(order_place(BUILDING_GEM_PIT, 5, 5));
    assert_int_equal(command.sides.gold_change[US], command_buildings[BUILDING_GEM_PIT].gold);
    assert_true(command.sides.gold_fell[US]);
}

TEST(bamboo_does_not_close_behind_a_cutter) {
    meadow();
    lay_terrain(TERRAIN_ROCK, 7, 1, 7, 3);
    lay_terrain(TERRAIN_GRASS, 8, 2, 5, 1);
    lay_terrain(TERRAIN_BAMBOO, 7, 2, 1, 1);
    place_units(US, UNIT_WORKER, 1, 5, 2);
    begin_match();
    assert_accepted(order_at(ORDER_HARVEST, 7, 2));
    RUN_UNTIL(is_open(7, 2), 60 * SECONDS);
    assert_accepted(order_at(ORDER_MOVE, 12, 2));
    run_ticks(3 * MAP_CELLS);
    assert_true(is_open(7, 2));
    assert_accepted(order_at(ORDER_MOVE, 5, 20));
    RUN_UNTIL(!is_open(7, 2), 2 * MAP_CELLS);
}

TEST(bamboo_regrows_where_it_stood_but_not_on_anybody) {
    for (int stays = 0; stays < 2; stays++) {
        meadow();
        lay_terrain(TERRAIN_BAMBOO, 7, 2, 1, 1);
        place_units(US, UNIT_WORKER, 1, 5, 2);
        begin_match();
        assert_accepted(order_at(ORDER_HARVEST, 7, 2));
        RUN_UNTIL(is_open(7, 2), 60 * SECONDS);
        assert_accepted(order_at(ORDER_MOVE, 7, stays ? 2 : 12));
        run_ticks(MAP_CELLS);
        assert_true(is_open(7, 2));
        run_ticks(MAP_CELLS);
        assert_int_equal(cell_at(7, 2) == TERRAIN_BAMBOO, !stays);
    }
}

static void send_miners(int count) {
    meadow();
    place_building(US, BUILDING_MINE, 12, 1);
    place_units(US, UNIT_WORKER, count, 10, 2);
    begin_match();
    assert_accepted(order_at(ORDER_HARVEST, 12, 1));
    while (!MINERS) {
        assert_int_equal(LIGHT, 0);
        run_slices(1);
    }
}

// Ticks in which the light goes the way asked, and none in which it goes the other.
static int ticks_changing(int way) {
    int ticks = 0;
    for (int i = 0; i < 2 * SECONDS; i++) {
        const int before = LIGHT;
        run_ticks(1);
        assert_true((LIGHT - before) * way >= 0);
        ticks += LIGHT != before;
    }
    return ticks;
}

TEST(one_miner_gives_70_percent_in_seven_ticks_which_fades_in_eighteen) {
    send_miners(1);
    assert_int_equal(ticks_changing(1), 7);
    assert_int_equal(LIGHT, 70);
    while (MINERS) {
        run_slices(1);
    }
    assert_int_equal(ticks_changing(-1), 18);
    assert_int_equal(LIGHT, 0);
}

TEST(eight_give_all_of_it_and_a_busy_door_never_goes_dark) {
    send_miners(20);
    run_ticks(2 * SECONDS);
    assert_int_equal(MINERS, 8);
    assert_int_equal(LIGHT, 100);
    for (int tick = 0; tick < 60 * SECONDS; tick++) {
        run_ticks(1);
        assert_true(LIGHT >= 55);
    }
}

TEST(the_victor_takes_the_stores_and_the_colony) {
    meadow();
    place_building(THEM, BUILDING_ARSENAL, 5, 20);
    place_units(THEM, UNIT_WORKER, 2, 8, 20);
    place_units(US, UNIT_CANNON, 6, 26, 29);
    begin_match();
    set_stores(THEM, 1234, 567);
    RUN_UNTIL(command.outcome == COMMAND_WON, 30 * SECONDS);
    run_ticks(6 * SECONDS);
    assert_int_equal(COMMAND_GOLD(US), START_GOLD + 1234);
    assert_int_equal(COMMAND_WOOD(US), START_WOOD + 567);
    assert_int_equal(COMMAND_GOLD(THEM) + COMMAND_WOOD(THEM), 0);
    assert_int_equal(piece_side(piece_at(5, 20)), US);
    assert_int_equal(command.pieces.kind[piece_at(6, 21)], BUILDING_ARSENAL);
    assert_int_equal(count_units(US, UNIT_WORKER), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finished_walls_do_not_count_against_the_limit),
        cmocka_unit_test(a_builder_goes_on_to_the_next_site),
        cmocka_unit_test(attackers_break_a_wall_that_shuts_them_out),
        cmocka_unit_test(or_a_house_in_a_pass),
        cmocka_unit_test(but_walk_round_one_with_a_gap_and_leave_it_alone_on_a_plain_move),
        cmocka_unit_test(six_walls_attacked_at_once_all_fall_or_stand_whole),
        cmocka_unit_test(repair_costs_wood_and_stops_when_it_is_whole_or_the_wood_is_gone),
        cmocka_unit_test(the_shikigami_builds_where_no_worker_can_go_by_trips_to_the_keep),
        cmocka_unit_test(it_leaves_a_site_to_a_worker_on_the_way),
        cmocka_unit_test(a_pit_by_rock_and_a_pump_anywhere_earn_gold),
        cmocka_unit_test(bamboo_does_not_close_behind_a_cutter),
        cmocka_unit_test(bamboo_regrows_where_it_stood_but_not_on_anybody),
        cmocka_unit_test(one_miner_gives_70_percent_in_seven_ticks_which_fades_in_eighteen),
        cmocka_unit_test(eight_give_all_of_it_and_a_busy_door_never_goes_dark),
        cmocka_unit_test(the_victor_takes_the_stores_and_the_colony),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
