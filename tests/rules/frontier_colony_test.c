// Frontier's defusers, money, buildings and monuments.
#include "support/pioneer.h"

#include <stdlib.h>

#define SEED 11 // it has mines and safe cells on every side of home

typedef struct {
    int x, y;
} Cell;

// The first such covered cell met in going out from home along one of the rows or columns by it.
static Cell edge_cell(Shift way, bool mined) {
    for (int lane = -3; lane < 5; lane++) {
        Cell cell = {HOME + (direction_x[way] ? 0 : lane), HOME + (direction_y[way] ? 0 : lane)};
        while (!is_covered(cell.x, cell.y)) {
            cell.x += direction_x[way];
            cell.y += direction_y[way];
        }
        if (is_mined(cell.x, cell.y) == mined && !(cell_of_land(cell.x, cell.y) & CELL_FLAGGED)) {
            return cell;
        }
    }
    fail_msg("this seed has no such cell");
    return (Cell){0, 0};
}

static Cell flag_edge(Shift way, bool mined) {
    const Cell cell = edge_cell(way, mined);
    assert_accepted(order_on_land(ORDER_FLAG, cell.x, cell.y));
    return cell;
}

// FLAG_WAITING and the like if it has none.
static int defuser_of(Cell cell) {
    for (int flag = 0; flag < MAX_FLAGS; flag++) {
        if (FRONTIER.flags.x[flag] == MIDDLE_OF(cell.x - window_left()) &&
            FRONTIER.flags.y[flag] == MIDDLE_OF(cell.y - window_top())) {
            return FRONTIER.flags.defuser[flag];
        }
    }
    fail_msg("no flag there");
    return 0;
}

static void walk(int unit, int x, int y) {
    select_units(unit, 1);
    assert_accepted(order_on_land(ORDER_MOVE, x, y));
    FRONTIER_UNTIL(command.units.job[unit] == JOB_GUARD, 10 * SECONDS);
}

// Defuser 0 stands at the west of home, and 1 at the east.
static void begin_with_two_defusers(void) {
    begin_expedition(SEED);
    FRONTIER_UNTIL(count_units(US, UNIT_WORKER) == 2, SECONDS);
    walk(0, HOME - 2, HOME);
    walk(1, HOME + 3, HOME);
}

TEST(a_new_flag_takes_its_nearest_free_defuser) {
    for (int first = 0; first < 2; first++) {
        begin_with_two_defusers();
        const Cell near = flag_edge(first ? SHIFT_RIGHT : SHIFT_LEFT, true);
        run_frontier(1);
        assert_int_equal(defuser_of(near), first);
        // The nearest is busy now.
        const Cell next = flag_edge(first ? SHIFT_RIGHT : SHIFT_LEFT, false);
        run_frontier(1);
        assert_int_equal(defuser_of(next), !first);
    }
}

TEST(a_defuser_that_comes_free_takes_its_nearest_flag) {
    for (int near_is_older = 0; near_is_older < 2; near_is_older++) {
        begin_with_two_defusers();
        const Cell west = flag_edge(SHIFT_LEFT, true);
        run_frontier(12);
        flag_edge(SHIFT_RIGHT, true);
        run_frontier(1);
        const Cell older = flag_edge(near_is_older ? SHIFT_LEFT : SHIFT_RIGHT, false);
        const Cell newer = flag_edge(near_is_older ? SHIFT_RIGHT : SHIFT_LEFT, false);
        run_frontier(2);
        assert_int_equal(defuser_of(older), FLAG_WAITING);
        assert_int_equal(defuser_of(newer), FLAG_WAITING);
        FRONTIER_UNTIL(!is_covered(west.x, west.y), 10 * SECONDS);
        run_frontier(1);
        assert_int_equal(defuser_of(near_is_older ? older : newer), 0);
        assert_int_not_equal(defuser_of(near_is_older ? newer : older), 0);
    }
}

TEST(unflagging_cancels_the_job_on_the_way_or_at_work) {
    for (int is_at_work = 0; is_at_work < 2; is_at_work++) {
        begin_with_two_defusers();
        const Cell mine = flag_edge(SHIFT_LEFT, true);
        run_frontier(6);
        if (is_at_work) {
            FRONTIER_UNTIL(command.units.flags[0] & UNIT_BUSY, 10 * SECONDS);
            run_frontier(DEFUSING_TICKS / 2);
        }
        assert_int_equal(command.units.job[0], JOB_DEFUSE);
        assert_int_equal(!(command.units.flags[0] & UNIT_BUSY), !is_at_work);
        assert_accepted(order_on_land(ORDER_FLAG, mine.x, mine.y));
        assert_int_equal(command.units.job[0], JOB_GUARD);
        const int x = command.pieces.x[0];
        run_frontier(5 * SECONDS);
        assert_int_equal(command.pieces.x[0], x);
        assert_int_equal(cell_of_land(mine.x, mine.y), TERRAIN_COVERED);
        assert_int_equal(gold_in_store(), FRONTIER_START_GOLD);
        assert_int_equal(LEDGER.things, 1);
    }
}

TEST(a_flag_whose_defuser_is_called_away_takes_another) {
    begin_with_two_defusers();
    const Cell mine = flag_edge(SHIFT_LEFT, true);
    run_frontier(2);
    select_units(0, 1);
    assert_accepted(order_on_land(ORDER_MOVE, HOME, HOME + 4));
    run_frontier(2);
    assert_int_equal(defuser_of(mine), 1);
}

static void have_lifted(Shift way, bool mined) {
    const Cell cell = flag_edge(way, mined);
    FRONTIER_UNTIL(!is_covered(cell.x, cell.y), 20 * SECONDS);
}

TEST(a_mine_pays_a_false_flag_costs_and_money_can_go_negative) {
    begin_expedition(SEED);
    have_lifted(SHIFT_LEFT, true);
    assert_int_equal(gold_in_store(), FRONTIER_START_GOLD + 185);
    assert_int_equal(COMMAND_WOOD(US), 1);
    for (int way = 0; way < 3; way++) {
        have_lifted(way ? SHIFT_RIGHT : SHIFT_DOWN, false);
    }
    assert_int_equal(gold_in_store(), FRONTIER_START_GOLD - 2 * 185);
    assert_int_equal(command.sides.gold_change[US], 185);
    assert_true(command.sides.gold_fell[US]);
    assert_int_equal(place_on_land(BUILDING_BANNER, HOME - 2, HOME - 2), REFUSAL_GOLD);
    save_expedition();
    resume_expedition();
    have_lifted(SHIFT_RIGHT, true);
    assert_int_equal(gold_in_store(), FRONTIER_START_GOLD - 185);
}

TEST(a_mine_that_is_opened_blows_up_what_is_near_and_costs_money) {
    begin_with_two_defusers();
    const Cell mine = edge_cell(SHIFT_LEFT, true);
    walk(0, mine.x + 1, mine.y);
    assert_accepted(order_on_land(ORDER_OPEN, mine.x, mine.y));
    let_land_settle();
    assert_int_equal(command.pieces.kind[0], UNIT_NONE);
    assert_int_equal(HEALTH(1), command_units[UNIT_WORKER].health);
    assert_int_equal(gold_in_store(), FRONTIER_START_GOLD - BLAST_FINE);
    assert_int_equal(COMMAND_WOOD(US), 0);
    assert_false(is_covered(mine.x, mine.y));
}

TEST(tents_turn_out_defusers_on_a_timer_up_to_their_number) {
    begin_expedition(SEED);
    run_frontier(TENT_BEATS * 16 - SECONDS);
    assert_int_equal(count_units(US, UNIT_WORKER), START_DEFUSERS);
    run_frontier(3 * SECONDS);
    assert_int_equal(count_units(US, UNIT_WORKER), START_DEFUSERS + 1);
    run_frontier(30 * SECONDS);
    assert_int_equal(count_units(US, UNIT_WORKER), 2 * DEFUSERS_PER_TENT);
    settle_near(BUILDING_TENT, HOME, HOME);
    run_frontier(30 * SECONDS);
    assert_int_equal(count_units(US, UNIT_WORKER), 3 * DEFUSERS_PER_TENT);
}

TEST(the_colony_sleeps_out_of_the_window_and_over_a_power_cut) {
    begin_expedition(SEED);
    assert_accepted(place_on_land(BUILDING_BARRACKS, HOME - 3, HOME - 3));
    have_lifted(SHIFT_LEFT, true);
    assert_accepted(place_on_land(BUILDING_LAID_MINE, HOME - 2, HOME + 3));
    assert_accepted(place_on_land(BUILDING_CABLE, HOME - 1, HOME + 3));
    assert_accepted(place_on_land(BUILDING_BANNER, HOME + 4, HOME + 4));
    run_frontier(20 * SECONDS);
    assert_accepted(
        order_on(ORDER_CANCEL, piece_at(HOME + 4 - window_left(), HOME + 4 - window_top())));
    // With every defuser busy, so that the flag waits.
    select_kind(US, UNIT_WORKER);
    assert_accepted(order_on_land(ORDER_MOVE, HOME - 3, HOME + 4));
    const Cell flag = flag_edge(SHIFT_RIGHT, false);
    const int men = command.sides.population[US];
    for (int way = 0; way < 3; way++) {
        if (way == 0) {
            look_at(HOME + 50, HOME);
            assert_int_equal(command.live_units, 0);
            look_at(HOME - 3, HOME);
            look_at(flag.x, flag.y);
        } else if (way == 1) {
            travel_to(HOME - 100, HOME);
            travel_to(HOME, HOME);
        } else {
            resume_expedition();
        }
        assert_int_equal(kind_on_land(HOME, HOME), BUILDING_KEEP);
        assert_int_equal(kind_on_land(HOME - 3, HOME - 3), BUILDING_BARRACKS);
        assert_int_equal(kind_on_land(HOME + 4, HOME + 4), BUILDING_NONE);
        assert_int_equal(cell_of_land(HOME - 2, HOME + 3), CELL_LAID_MINE);
        assert_int_equal(cell_of_land(HOME - 1, HOME + 3), CELL_CABLE);
        assert_int_equal(cell_of_land(flag.x, flag.y), TERRAIN_COVERED | CELL_FLAGGED);
        assert_int_equal(command.sides.population[US], men);
    }
    FRONTIER_UNTIL(count_units(US, ALL_KINDS) == men, 2 * SECONDS);
}

TEST(the_marker_leads_to_one_monument_after_another) {
    begin_expedition(SEED);
    int x = HOME, y = HOME;
    for (int found = 0; found < 3; found++) {
        FRONTIER_UNTIL(FRONTIER.marker.is_known, 5 * SECONDS);
        const WorldCell place = FRONTIER.marker.place;
        const int to_x = place.block_x * MAP_SIZE + place.x,
                  to_y = place.block_y * MAP_SIZE + place.y;
        assert_int_equal(EXPEDITION.monuments, found);
        tunnel(x, y, to_x < x ? SHIFT_LEFT : SHIFT_RIGHT, abs(to_x - x));
        tunnel(to_x, y, to_y < y ? SHIFT_UP : SHIFT_DOWN, abs(to_y - y));
        run_frontier(SECONDS);
        assert_int_equal(kind_on_land(to_x, to_y), BUILDING_MONUMENT);
        x = to_x - 1;
        y = to_y - 1;
    }
    look_at(HOME, HOME);
    look_at(x, y);
    assert_int_equal(FRONTIER_EVENTS_SEEN(FRONTIER_EVENT_MONUMENT), 3);
}

TEST(a_laid_mine_takes_a_raider_and_changes_no_number_and_no_money) {
    begin_expedition(SEED);
    assert_int_equal(place_on_land(BUILDING_LAID_MINE, HOME - 2, HOME), REFUSAL_NO_MINES);
    have_lifted(SHIFT_LEFT, true);
    find_first_camp();
    FRONTIER_UNTIL(count_units(THEM, ALL_KINDS), 2 * SECONDS);
    const int gold = gold_in_store(), mines = COMMAND_WOOD(US);
    const int x = CELL_OF(command.pieces.x[FIRST_ENEMY]),
              y = CELL_OF(command.pieces.y[FIRST_ENEMY]);
    assert_accepted(order_place(BUILDING_LAID_MINE, x, y));
    assert_int_equal(COMMAND_WOOD(US), mines - 1);
    focus = (Point){MIDDLE_OF(x + 1), MIDDLE_OF(y)};
    frontier_read();
    assert_int_equal(reading.mines, 0);
    FRONTIER_UNTIL(command.tallies.units_lost[THEM], SECONDS);
    assert_int_equal(FRONTIER_EVENTS_SEEN(FRONTIER_EVENT_LAID_BLAST), 1);
    assert_int_equal(cell_at(x, y), TERRAIN_GRASS);
    assert_int_equal(gold_in_store(), gold);
}

// They are joined only at home, far outside the window.
TEST(defusers_serve_two_tunnels_side_by_side) {
    begin_expedition(SEED);
    tunnel(HOME, HOME, SHIFT_UP, 10);
    tunnel(HOME, HOME - 10, SHIFT_LEFT, 36);
    travel_to(HOME, HOME);
    tunnel(HOME, HOME, SHIFT_LEFT, 36);
    look_at(HOME - 40, HOME - 10);
    for (int turn = 0; turn < 4; turn++) {
        Cell end = {HOME - 36, HOME - turn % 2 * 10};
        while (!is_covered(end.x, end.y)) {
            look_at(--end.x, end.y);
        }
        assert_accepted(order_on_land(ORDER_FLAG, end.x, end.y));
        FRONTIER_UNTIL(!is_covered(end.x, end.y), 30 * SECONDS);
        let_land_settle();
    }
    assert_int_equal(command.sides.keep[US], NO_PIECE);
}

static void earn(int gold) {
    for (int far = 1; gold_in_store() < gold; far++) {
        clear_cell(HOME, HOME - far);
    }
    travel_to(HOME, HOME);
}

TEST(paid_training_outlasts_a_power_cut_and_soldiers_leave_room_for_defusers) {
    begin_expedition(SEED);
    earn(2400);
    const int barracks = settle_near(BUILDING_BARRACKS, HOME, HOME);
    const int x = window_left() + CELL_OF(command.pieces.x[barracks]);
    const int y = window_top() + CELL_OF(command.pieces.y[barracks]);
    save_expedition();
    int trained = command.sides.population[US] - EXPEDITION.men[0], refusal;
    do {
        save_expedition();
        resume_expedition();
        assert_int_equal(command.sides.population[US] - EXPEDITION.men[0], trained);
        refusal = order_train(piece_at(x - window_left(), y - window_top()), UNIT_SPEARMAN);
        trained += refusal == ORDER_ACCEPTED;
        // As if they had been killed.
        command.sides.population[US] -= FRONTIER.colony.reserve[UNIT_WORKER];
        FRONTIER.colony.reserve[UNIT_WORKER] = 0;
    } while (refusal == ORDER_ACCEPTED);
    assert_int_equal(refusal, REFUSAL_UNIT_LIMIT);
    assert_int_equal(trained, UNITS_PER_SIDE - START_DEFUSERS);
    FRONTIER_UNTIL(count_units(US, UNIT_WORKER) == START_DEFUSERS, 30 * SECONDS);
}

TEST(defusers_come_by_the_keep_when_the_tent_is_boxed_in) {
    begin_expedition(SEED);
    for (int way = 0; way < DIRECTIONS; way++) {
        assert_accepted(place_on_land(BUILDING_BANNER, HOME + 3 + direction_x[way],
                                      HOME - 1 + direction_y[way]));
    }
    FRONTIER_UNTIL(count_units(US, UNIT_WORKER) == START_DEFUSERS, 2 * SECONDS);
}

TEST(building_again_on_one_place_counts_once_and_cables_leave_room_for_flags) {
    begin_expedition(SEED);
    for (int turn = 0; turn < 3; turn++) {
        assert_accepted(place_on_land(BUILDING_TENT, HOME - 2, HOME));
        assert_int_equal(FRONTIER.colony.tents, 2);
        assert_accepted(
            order_on(ORDER_CANCEL, piece_at(HOME - 2 - window_left(), HOME - window_top())));
    }
    int refusal = ORDER_ACCEPTED;
    for (int cell = 0; cell < MAP_CELLS && refusal != REFUSAL_THINGS_FULL; cell++) {
        refusal = order_place(BUILDING_CABLE, cell % MAP_SIZE, cell / MAP_SIZE);
    }
    assert_int_equal(refusal, REFUSAL_THINGS_FULL);
    flag_edge(SHIFT_RIGHT, true);
}

static bool is_site_covered(int x, int y) {
    return is_covered(x, y) || is_covered(x + 1, y) || is_covered(x, y + 1) ||
           is_covered(x + 1, y + 1);
}

// Returns whether the window moved before the monument was up.
static bool find_monument_and_move(int delay) {
    begin_expedition(SEED);
    const int x = HOME_BLOCK * MAP_SIZE + MONUMENT_X + SITE_INSET;
    const int y = HOME_BLOCK * MAP_SIZE + MONUMENT_Y + SITE_INSET;
    tunnel(HOME, HOME, SHIFT_RIGHT, x - HOME);
    for (int next = HOME; is_site_covered(x, y); next--) {
        if (is_mined(x, next) || !is_covered(x, next)) {
            clear_cell(x, next);
            continue;
        }
        look_at(x, next);
        run_frontier(delay);
        assert_accepted(order_on_land(ORDER_OPEN, x, next));
        for (int tick = 0; tick < SECONDS && is_site_covered(x, y); tick++) {
            run_frontier(1);
        }
    }
    const bool is_early = !command.pieces.kind[MONUMENT];
    shift_window(SHIFT_UP);
    assert_int_equal(EXPEDITION.monuments, 1);
    return is_early;
}

// Monuments are looked for every fourth tick.
TEST(a_monument_pays_though_the_window_moves_as_it_is_found) {
    int early = 0;
    for (int delay = 0; delay < 4; delay++) {
        early += find_monument_and_move(delay);
    }
    assert_true(early > 0);
}

TEST(random_play_keeps_every_count_and_a_sound_ledger) {
    for (unsigned seed = 0; seed < 6; seed++) {
        begin_expedition(seed);
        for (seed_picks(seed); ticks_run < 240 * SECONDS;) {
            play_frontier_at_random();
        }
        assert_int_equal(ledger_open(), LEDGER_SOUND);
        assert_true(count_of(EXPEDITION.cleared) > 300);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_flag_takes_its_nearest_free_defuser),
        cmocka_unit_test(a_defuser_that_comes_free_takes_its_nearest_flag),
        cmocka_unit_test(unflagging_cancels_the_job_on_the_way_or_at_work),
        cmocka_unit_test(a_flag_whose_defuser_is_called_away_takes_another),
        cmocka_unit_test(a_mine_pays_a_false_flag_costs_and_money_can_go_negative),
        cmocka_unit_test(a_mine_that_is_opened_blows_up_what_is_near_and_costs_money),
        cmocka_unit_test(tents_turn_out_defusers_on_a_timer_up_to_their_number),
        cmocka_unit_test(the_colony_sleeps_out_of_the_window_and_over_a_power_cut),
        cmocka_unit_test(the_marker_leads_to_one_monument_after_another),
        cmocka_unit_test(a_laid_mine_takes_a_raider_and_changes_no_number_and_no_money),
        cmocka_unit_test(defusers_serve_two_tunnels_side_by_side),
        cmocka_unit_test(paid_training_outlasts_a_power_cut_and_soldiers_leave_room_for_defusers),
        cmocka_unit_test(defusers_come_by_the_keep_when_the_tent_is_boxed_in),
        cmocka_unit_test(building_again_on_one_place_counts_once_and_cables_leave_room_for_flags),
        cmocka_unit_test(a_monument_pays_though_the_window_moves_as_it_is_found),
        cmocka_unit_test(random_play_keeps_every_count_and_a_sound_ledger),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
