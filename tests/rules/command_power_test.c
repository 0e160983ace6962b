// Grids, batteries, surges and flares.
#include "rules/command/flood.h"
#include "rules/command/sun/sun.h"
#include "support/command_match.h"

#include <string.h>

#define SETTLING (2 * TICKS_PER_ROUND)
#define DAY_TICKS (256 * TICKS_PER_HOUR)

static void powered_meadow(void) {
    meadow();
    command.level.options |= MAP_POWER;
}

static void place_plant(int side, int x, int y) {
    lay_terrain(TERRAIN_VENT, x, y, 1, 1);
    place_building(side, BUILDING_STEAM_PLANT, x, y);
}

static int slot_at(int x, int y) {
    assert_int_not_equal(piece_at(x, y), NO_PIECE);
    return SLOT_OF(piece_at(x, y));
}

static bool is_fed(int x, int y) {
    return DRAWS_POWER(slot_at(x, y)) && !LACKS_POWER(slot_at(x, y));
}

static bool is_unfed(int x, int y) {
    return !DRAWS_POWER(slot_at(x, y)) && LACKS_POWER(slot_at(x, y));
}

static void assert_grid(int x, int y, int supply, int demand, int capacity) {
    const CommandState before = command;
    assert_true(report_grid(piece_at(x, y)));
    assert_int_equal(grid_report.supply, supply);
    assert_int_equal(grid_report.demand, demand);
    assert_int_equal(grid_report.capacity, capacity);
    assert_memory_equal(&before, &command, sizeof command);
}

TEST(a_grid_cut_in_two_is_two_grids_until_it_is_mended) {
    powered_meadow();
    place_plant(US, 5, 10);
    place_building(US, BUILDING_TURRET, 5, 11);
    lay_cable(6, 10, 8, 1);
    place_building(US, BUILDING_TURRET, 14, 10);
    place_building(US, BUILDING_BATTERY, 15, 10);
    begin_match();
    assert_grid(14, 10, PLANT_SUPPLY, 2 * TURRET_DEMAND, BATTERY_CAPACITY);

    assert_accepted(order_at(ORDER_CUT, 9, 10));
    assert_int_equal(cell_at(9, 10), TERRAIN_GRASS);
    run_ticks(SETTLING);
    assert_grid(5, 11, PLANT_SUPPLY, TURRET_DEMAND, 0);
    assert_grid(14, 10, 0, TURRET_DEMAND, BATTERY_CAPACITY);
    assert_true(is_fed(14, 10));
    RUN_UNTIL(is_unfed(14, 10), BATTERY_CAPACITY / TURRET_DEMAND * TICKS_PER_ROUND + SETTLING);
    assert_int_equal(BATTERY_CHARGE(slot_at(15, 10)), 0);
    assert_true(is_fed(5, 11));

    assert_accepted(order_place(BUILDING_CABLE, 9, 10));
    run_ticks(SETTLING);
    assert_true(is_fed(14, 10));
    assert_true(BATTERY_CHARGE(slot_at(15, 10)) > 0);
}

TEST(power_passes_through_a_sides_own_finished_buildings_side_to_side) {
    powered_meadow();
    place_plant(US, 10, 10);
    place_building(US, BUILDING_BARRACKS, 11, 10);
    place_building(US, BUILDING_TURRET, 13, 11);
    place_building(US, BUILDING_TURRET, 9, 9);
    place_building(THEM, BUILDING_BATTERY, 10, 11);
    place_building(US, BUILDING_TURRET, 10, 12);
    place_building(US, BUILDING_TURRET, 8, 10);
    place_units(US, UNIT_WORKER, 1, 8, 7);
    begin_match();
    assert_true(is_fed(13, 11));
    assert_true(is_unfed(9, 9));
    assert_true(is_unfed(10, 12));
    assert_false(report_grid(piece_at(9, 9)));
    assert_int_equal(grid_report.demand, TURRET_DEMAND);
    assert_true(report_main_grid(THEM));
    assert_int_equal(grid_report.supply, 0);

    assert_accepted(order_place(BUILDING_CABLE, 9, 10));
    run_ticks(SETTLING);
    assert_true(is_fed(8, 10));
    assert_accepted(order_place(BUILDING_HOUSE, 9, 10));
    run_ticks(SETTLING);
    assert_true(is_unfed(8, 10));
    RUN_UNTIL(is_fed(8, 10), 30 * SECONDS);
    assert_int_equal(events_seen[COMMAND_EVENT_BUILT], 1);
}

TEST(a_cable_does_not_run_round_the_edge_of_the_map) {
    powered_meadow();
    place_plant(US, 30, 10);
    lay_cable(31, 10, 1, 1);
    place_building(US, BUILDING_TURRET, 0, 11);
    place_building(US, BUILDING_TURRET, 0, 10);
    begin_match();
    assert_true(is_unfed(0, 11) && is_unfed(0, 10));
}

TEST(a_map_paved_with_cable_is_one_grid) {
    powered_meadow();
    lay_cable(0, 0, MAP_SIZE, MAP_SIZE);
    place_plant(US, 16, 16);
    place_building(US, BUILDING_TURRET, 0, 0);
    place_building(US, BUILDING_TURRET, 31, 0);
    place_building(US, BUILDING_TURRET, 0, 31);
    place_building(US, BUILDING_TURRET, 31, 31);
    begin_match();
    assert_grid(1, 1, PLANT_SUPPLY, 4 * TURRET_DEMAND, 0);
}

static void place_outpost(int y) {
    place_building(US, BUILDING_MIRROR, 8, y);
    place_building(US, BUILDING_MIRROR, 9, y);
    place_building(US, BUILDING_TURRET, 10, y);
    place_building(US, BUILDING_TURRET, 11, y);
    place_building(US, BUILDING_LAMP, 12, y);
}

TEST(a_battery_lasts_the_night_and_a_grid_without_one_goes_dark) {
    powered_meadow();
    begin_at_hour(0);
    place_outpost(10);
    place_building(US, BUILDING_BATTERY, 13, 10);
    place_outpost(20);
    begin_match();
    BATTERY_CHARGE(slot_at(13, 10)) = 0;
    while (ticks_run < 2 * DAY_TICKS) {
        run_ticks(1);
        assert_true(is_fed(10, 10) && is_fed(11, 10));
        if (command.sun.hour == HOUR_NOON) {
            assert_true(is_fed(10, 20) && is_fed(11, 20));
            assert_false(DRAWS_POWER(slot_at(12, 10)) || LACKS_POWER(slot_at(12, 20)));
        } else if (command.sun.hour == HOUR_DUSK) {
            assert_int_equal(BATTERY_CHARGE(slot_at(13, 10)), BATTERY_CAPACITY);
        } else if (command.sun.hour > HOUR_NIGHT + 2) {
            assert_true(is_fed(12, 10));
            assert_true(is_unfed(10, 20) && is_unfed(11, 20) && is_unfed(12, 20));
        }
    }
    assert_true(BATTERY_CHARGE(slot_at(13, 10)) < BATTERY_CAPACITY / 10);
}

TEST(a_mirror_gives_most_at_noon_and_nothing_at_night) {
    powered_meadow();
    begin_at_hour(0);
    place_building(US, BUILDING_MIRROR, 8, 8);
    begin_match();
    assert_grid(8, 8, 2, 0, 0);
    RUN_UNTIL(command.sun.hour == HOUR_NOON, DAY_TICKS);
    assert_grid(8, 8, 6, 0, 0);
    RUN_UNTIL(IS_NIGHT, DAY_TICKS);
    assert_grid(8, 8, 0, 0, 0);

    powered_meadow();
    place_building(US, BUILDING_MIRROR, 8, 8);
    begin_match();
    assert_grid(8, 8, 6, 0, 0);
}

TEST(a_short_grid_feeds_what_it_can_and_does_not_flicker) {
    powered_meadow();
    place_plant(US, 8, 8);
    for (int x = 9; x < 15; x++) {
        place_building(US, BUILDING_TURRET, x, 8);
    }
    begin_match();
    const uint8_t changes = command.changes.written;
    run_ticks(10 * TICKS_PER_ROUND);
    assert_true(is_fed(9, 8) && is_fed(12, 8) && is_unfed(13, 8) && is_unfed(14, 8));
    assert_int_equal(command.changes.written, changes);
}

TEST(a_plant_stands_on_a_vent_which_outlasts_it) {
    powered_meadow();
    lay_terrain(TERRAIN_VENT, 6, 6, 1, 1);
    place_units(US, UNIT_WORKER, 1, 4, 4);
    place_units(THEM, UNIT_CANNON, 2, 20, 20);
    begin_match();
    assert_int_equal(order_place(BUILDING_STEAM_PLANT, 6, 5), REFUSAL_NO_VENT);
    assert_int_equal(order_place(BUILDING_MIRROR, 6, 6), REFUSAL_GROUND);
    assert_int_equal(order_place(BUILDING_CABLE, 6, 6), REFUSAL_GROUND);
    assert_accepted(order_place(BUILDING_STEAM_PLANT, 6, 6));
    assert_accepted(order_on(ORDER_CANCEL, piece_at(6, 6)));
    assert_int_equal(cell_at(6, 6), TERRAIN_VENT);
    assert_accepted(order_place(BUILDING_STEAM_PLANT, 6, 6));
    RUN_UNTIL(report_main_grid(US), 60 * SECONDS);
    assert_int_equal(grid_report.supply, PLANT_SUPPLY);

    select_kind(THEM, ALL_KINDS);
    assert_accepted(order_on(ORDER_ATTACK, piece_at(6, 6)));
    RUN_UNTIL(cell_at(6, 6) == TERRAIN_VENT, 60 * SECONDS);
    RUN_UNTIL(!report_main_grid(US), SETTLING);
}

TEST(cables_are_laid_in_range_or_from_a_cable_and_cut_from_beside) {
    powered_meadow();
    place_units(THEM, UNIT_SPEARMAN, 1, 20, 4);
    begin_match();
    assert_int_equal(order_place(BUILDING_CABLE, 12, 2), REFUSAL_TOO_FAR);
    for (int x = 3; x <= 20; x++) {
        assert_accepted(order_place(BUILDING_CABLE, x, 2));
    }
    assert_int_equal(COMMAND_GOLD(US), START_GOLD - 18 * command_buildings[BUILDING_CABLE].gold);
    assert_int_equal(order_place(BUILDING_CABLE, 12, 2), REFUSAL_CABLE_THERE);
    assert_int_equal(order_place(BUILDING_CABLE, 21, 3), REFUSAL_TOO_FAR);
    assert_int_equal(order_at(ORDER_CUT, 5, 3), REFUSAL_NO_CABLE);
    assert_int_equal(order_at(ORDER_CUT, 20, 2), REFUSAL_NOBODY_BY_CABLE);

    select_kind(THEM, ALL_KINDS);
    assert_int_equal(order_at(ORDER_CUT, 20, 2), REFUSAL_NOBODY_BY_CABLE);
    assert_accepted(order_at(ORDER_MOVE, 19, 1));
    run_ticks(5 * SECONDS);
    assert_accepted(order_at(ORDER_CUT, 20, 2));
}

TEST(a_map_without_power_has_none_of_its_buildings_but_lamps) {
    meadow();
    place_units(US, UNIT_WORKER, 1, 4, 4);
    begin_match();
    for (int kind = BUILDING_MIRROR; kind <= BUILDING_CABLE; kind++) {
        assert_int_equal(order_place(kind, 6, 6), REFUSAL_NO_POWER);
    }
    meadow();
    begin_at_hour(HOUR_NIGHT);
    place_units(US, UNIT_WORKER, 1, 4, 4);
    place_building(US, BUILDING_TURRET, 20, 20);
    place_units(THEM, UNIT_WORKER, 1, 21, 20);
    begin_match();
    assert_int_equal(order_place(BUILDING_BATTERY, 6, 6), REFUSAL_NO_POWER);
    assert_accepted(order_place(BUILDING_LAMP, 6, 6));
    RUN_UNTIL(is_fed(6, 6), 10 * SECONDS);
    assert_true(events_seen[COMMAND_EVENT_STRIKE] > 0);
}

TEST(an_unfed_turret_is_silent) {
    powered_meadow();
    place_plant(US, 8, 8);
    place_building(US, BUILDING_TURRET, 10, 8);
    place_units(THEM, UNIT_CENTIPEDE, 1, 12, 8);
    begin_match();
    run_ticks(10 * SECONDS);
    assert_int_equal(events_seen[COMMAND_EVENT_STRIKE], 0);
    assert_accepted(order_place(BUILDING_CABLE, 9, 8));
    RUN_UNTIL(events_seen[COMMAND_EVENT_STRIKE], SETTLING + TICKS_PER_BUILDING_TURN);
}

TEST(only_a_tank_waits_for_power) {
    powered_meadow();
    place_plant(US, 8, 8);
    place_building(US, BUILDING_ARSENAL, 10, 8);
    begin_match();
    set_stores(US, 1000, 1000);
    assert_accepted(order_train(piece_at(10, 8), UNIT_CANNON));
    assert_accepted(order_train(piece_at(10, 8), UNIT_TANK));
    run_ticks(SETTLING);
    assert_false(LACKS_POWER(slot_at(10, 8)));
    run_ticks(60 * SECONDS);
    assert_int_equal(count_units(US, UNIT_CANNON), 1);
    assert_int_equal(command.buildings.progress[slot_at(10, 8)], 0);
    assert_true(is_unfed(10, 8));

    assert_accepted(order_place(BUILDING_CABLE, 9, 8));
    run_ticks(SETTLING);
    assert_grid(10, 8, PLANT_SUPPLY, TANK_DEMAND, 0);
    RUN_UNTIL(count_units(US, UNIT_TANK), 20 * SECONDS);
    run_ticks(SETTLING);
    assert_grid(10, 8, PLANT_SUPPLY, 0, 0);
}

// Returns what a soldier beside the only cable loses.
static int surge_with(int batteries) {
    powered_meadow();
    command.level.options |= MAP_SURGES;
    place_plant(US, 8, 8);
    for (int battery = 1; battery <= batteries; battery++) {
        place_building(US, BUILDING_BATTERY, 8 - battery, 8);
    }
    lay_cable(9, 8, 1, 1);
    lay_cable(20, 8, 5, 1);
    place_units(US, UNIT_TANK, 1, 10, 9);
    place_units(US, UNIT_TANK, 1, 11, 8);
    begin_match();
    RUN_UNTIL(events_seen[COMMAND_EVENT_SURGE],
              (SURGE_WAIT_ROUNDS + WAIT_SPREAD + 2) * TICKS_PER_ROUND);
    assert_true(ticks_run >= (SURGE_WAIT_ROUNDS - 1) * TICKS_PER_ROUND);
    assert_int_equal(CELL_OF(POWER.surge_x), 9);
    assert_int_equal(cell_at(9, 8), TERRAIN_GRASS);
    assert_int_equal(BATTERY_CHARGE(slot_at(7, 8)), BATTERY_CAPACITY / 2);
    run_ticks(SECONDS);
    const int whole = command_units[UNIT_TANK].health;
    assert_int_equal(HEALTH(1), whole);
    assert_int_equal(command_buildings[BUILDING_STEAM_PLANT].health - HEALTH(piece_at(8, 8)),
                     whole - HEALTH(0));

    // With no cable left, the grid is safe.
    run_ticks(2 * DAY_TICKS);
    assert_int_equal(events_seen[COMMAND_EVENT_SURGE], 1);
    return whole - HEALTH(0);
}

TEST(a_surge_blows_up_a_cable_harder_the_more_was_stored) {
    assert_int_equal(surge_with(1), 15);
    assert_int_equal(surge_with(3), 46);
    assert_int_equal(surge_with(5), MOST_SURGE_DAMAGE);
}

TEST(no_surge_comes_without_charge_or_without_its_key) {
    for (int has_key = 0; has_key < 2; has_key++) {
        powered_meadow();
        command.level.options |= has_key ? MAP_SURGES : 0;
        place_plant(US, 8, 8);
        place_building(US, has_key ? BUILDING_HOUSE : BUILDING_BATTERY, 7, 8);
        lay_cable(9, 8, 4, 1);
        begin_match();
        run_ticks(2 * DAY_TICKS);
        assert_int_equal(events_seen[COMMAND_EVENT_SURGE] + events_seen[COMMAND_EVENT_FLARE], 0);
    }
}

TEST(a_flare_is_announced_and_then_stops_every_machine) {
    enum {
        TANK,
        CENTIPEDE,
        CANNON,
        TANK_IN_FIGHT
    };
    powered_meadow();
    command.level.options |= MAP_FLARES;
    place_plant(US, 8, 8);
    place_building(US, BUILDING_BATTERY, 7, 8);
    place_building(US, BUILDING_TURRET, 9, 8);
    place_units(US, UNIT_TANK, 1, 1, 14);
    place_units(US, UNIT_CENTIPEDE, 1, 1, 15);
    place_units(US, UNIT_CANNON, 1, 1, 16);
    place_units(US, UNIT_TANK, 1, 14, 8);
    place_units(THEM, UNIT_CENTIPEDE, 1, 12, 15);
    begin_match();
    RUN_UNTIL(command.sun.flare == FLARE_COMING, (FLARE_WAIT_SECONDS + WAIT_SPREAD + 1) * SECONDS);
    assert_int_equal(events_seen[COMMAND_EVENT_FLARE], 1);
    select_kind(THEM, ALL_KINDS);
    assert_accepted(order_at(ORDER_MOVE, 12, 8));
    run_ticks(FLARE_WARNING_SECONDS * SECONDS - 1);
    assert_false(IS_FLARING);
    assert_true(events_seen[COMMAND_EVENT_STRIKE] > 0);
    run_ticks(1);
    assert_true(IS_FLARING);

    const int strikes = events_seen[COMMAND_EVENT_STRIKE];
    select_units(TANK, 3);
    assert_accepted(order_at(ORDER_MOVE, 6, 22));
    run_ticks(FLARE_SECONDS * SECONDS - 1);
    assert_true(is_unfed(9, 8));
    assert_grid(9, 8, 0, TURRET_DEMAND, BATTERY_CAPACITY);
    assert_int_equal(grid_report.charge, BATTERY_CAPACITY);
    assert_int_equal(events_seen[COMMAND_EVENT_STRIKE], strikes);
    assert_int_equal(cells_from(TANK, 1, 14) + cells_from(CENTIPEDE, 1, 15), 0);
    assert_true(cells_from(CANNON, 6, 22) <= 1);

    run_ticks(6 * SECONDS);
    assert_int_equal(events_seen[COMMAND_EVENT_FLARE], 3);
    assert_true(is_fed(9, 8));
    assert_true(events_seen[COMMAND_EVENT_STRIKE] > strikes);
    assert_true(cells_from(TANK, 6, 22) <= 1 && cells_from(CENTIPEDE, 6, 22) <= 1);
}

// As Frontier does when its window moves.
TEST(the_flood_may_be_taken_away_at_any_slice_of_a_trace) {
    for (int slices = 0; slices < 60; slices++) {
        powered_meadow();
        place_plant(US, 5, 10);
        lay_cable(7, 10, 7, 1);
        place_building(US, BUILDING_TURRET, 14, 10);
        begin_match();
        assert_accepted(order_place(BUILDING_CABLE, 6, 10));
        while (command.flood.phase != FLOOD_LENT) {
            run_slices(1);
        }
        run_slices(slices);
        command.flood.phase = FLOOD_IDLE;
        memset(command.level.placements, slices, sizeof command.level.placements);
        OUTDATE_GRIDS();
        run_ticks(SETTLING);
        assert_true(is_fed(14, 10));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grid_cut_in_two_is_two_grids_until_it_is_mended),
        cmocka_unit_test(power_passes_through_a_sides_own_finished_buildings_side_to_side),
        cmocka_unit_test(a_cable_does_not_run_round_the_edge_of_the_map),
        cmocka_unit_test(a_map_paved_with_cable_is_one_grid),
        cmocka_unit_test(a_battery_lasts_the_night_and_a_grid_without_one_goes_dark),
        cmocka_unit_test(a_mirror_gives_most_at_noon_and_nothing_at_night),
        cmocka_unit_test(a_short_grid_feeds_what_it_can_and_does_not_flicker),
        cmocka_unit_test(a_plant_stands_on_a_vent_which_outlasts_it),
        cmocka_unit_test(cables_are_laid_in_range_or_from_a_cable_and_cut_from_beside),
        cmocka_unit_test(a_map_without_power_has_none_of_its_buildings_but_lamps),
        cmocka_unit_test(an_unfed_turret_is_silent),
        cmocka_unit_test(only_a_tank_waits_for_power),
        cmocka_unit_test(a_surge_blows_up_a_cable_harder_the_more_was_stored),
        cmocka_unit_test(no_surge_comes_without_charge_or_without_its_key),
        cmocka_unit_test(a_flare_is_announced_and_then_stops_every_machine),
        cmocka_unit_test(the_flood_may_be_taken_away_at_any_slice_of_a_trace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
