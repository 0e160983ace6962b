// What each side sees, remembers and cannot learn.
#include "rules/command/fog.h"
#include "support/command_match.h"

#include <stdlib.h>

#define FOG_DELAY SECONDS // ample for both sides' planes to be renewed

static void foggy_meadow(void) {
    meadow();
    command.level.options = 0;
}

static bool in_plane(const uint8_t *plane, int side, int x, int y) {
    return plane[FOG_BYTE(side, x, y)] & FOG_MASK(x);
}

#define IN_SIGHT(side, x, y) in_plane(command.fog.sight, side, x, y)
#define SEEN(side, x, y) in_plane(command.fog.seen, side, x, y)
#define KNOWN_STAGE(x, y) command.buildings.known_stage[SLOT_OF(piece_at(x, y))]

static void walk_to(int x, int y) {
    assert_accepted(order_at(ORDER_MOVE, x, y));
    RUN_UNTIL(command.units.job[command_order.units[0]] == JOB_GUARD, 30 * SECONDS);
    run_ticks(FOG_DELAY);
}

TEST(land_is_unseen_then_in_sight_then_remembered) {
    foggy_meadow();
    place_units(US, UNIT_WORKER, 1, 4, 4);
    begin_match();
    assert_true(IN_SIGHT(US, 4, 4));
    assert_false(SEEN(US, 20, 4));
    walk_to(18, 4);
    assert_true(IN_SIGHT(US, 20, 4));
    walk_to(4, 4);
    assert_true(SEEN(US, 20, 4) && !IN_SIGHT(US, 20, 4));
    assert_false(SEEN(THEM, 20, 4));
}

TEST(a_side_begins_knowing_its_valley_and_where_the_other_keep_is) {
    foggy_meadow();
    begin_match();
    assert_true(SEEN(US, 9, 2) && !IN_SIGHT(US, 9, 2) && !SEEN(US, 10, 2));
    assert_true(SEEN(US, 29, 29) && !IN_SIGHT(US, 29, 29) && !SEEN(US, 26, 29));
}

static int cells_outside_block(int cell, int eye) {
    return MAX(MAX(eye / 2 * 2 - cell, cell - eye / 2 * 2 - 1), 0);
}

static bool any_eye_sees(int side, int x, int y) {
    for (int piece = 0; piece < FIRST_WALL_PIECE; piece++) {
        const int across = cells_outside_block(x, CELL_OF(command.pieces.x[piece]));
        const int down = cells_outside_block(y, CELL_OF(command.pieces.y[piece]));
        if (command.pieces.kind[piece] && piece_side(piece) == side && MAX(across, down) <= 4 &&
            across + down <= 6) {
            return true;
        }
    }
    return false;
}

TEST(sight_is_a_rounded_square_about_each_eye) {
    for (unsigned seed = 0; seed < 100; seed++) {
        seed_picks(seed);
        foggy_meadow();
        for (int unit = 0; unit < 8; unit++) {
            const int x = pick_below(MAP_SIZE);
            place_units(unit % 2, UNIT_WORKER, 1, x, pick_below(MAP_SIZE));
        }
        begin_match();
        for (int i = 0; i < 2 * MAP_CELLS; i++) {
            const int side = i / MAP_CELLS, x = i % MAP_SIZE, y = i / MAP_SIZE % MAP_SIZE;
            assert_int_equal(IN_SIGHT(side, x, y), any_eye_sees(side, x, y));
        }
    }
}

TEST(every_change_of_sight_is_reported) {
    seed_picks(1);
    random_map();
    command.level.options = 0;
    begin_match();
    for (int slice = 0; slice < 20 * SECONDS * SLICES_PER_TICK; slice++) {
        CommandFog expected = command.fog;
        uint8_t read = command.changes.written;
        if (slice % 50 == 0) {
            order_at_random();
        }
        run_slices(1);
        assert_true((uint8_t)(command.changes.written - read) <= CHANGED_CELL_RING);
        for (; read != command.changes.written; read++) {
            const int x = command.changes.x[read % CHANGED_CELL_RING];
            const int y = command.changes.y[read % CHANGED_CELL_RING];
            const int at =
                FOG_BYTE(!!(y & CHANGE_SECOND_SIDE), x & CHANGE_PLACE_MASK, y & CHANGE_PLACE_MASK);
            const int run = ((2 << x / CHANGE_ONE_MORE) - 1) << x % 8;
            if (y & CHANGE_SIGHT) {
                expected.sight[at] ^= (expected.sight[at] ^ command.fog.sight[at]) & run;
            } else if (y & CHANGE_DISCOVERY) {
                assert_int_equal(expected.seen[at] & run, 0);
                expected.seen[at] |= (uint8_t)run;
            }
        }
        assert_memory_equal(expected.sight, command.fog.sight, sizeof expected.sight);
        assert_memory_equal(expected.seen, command.fog.seen, sizeof expected.seen);
    }
}

TEST(what_is_built_or_felled_out_of_sight_is_learnt_only_on_return) {
    foggy_meadow();
    lay_terrain(TERRAIN_BAMBOO, 21, 15, 1, 1);
    place_units(US, UNIT_WORKER, 1, 17, 15);
    place_units(THEM, UNIT_WORKER, 4, 22, 15);
    begin_match();
    walk_to(8, 15);
    select_kind(THEM, UNIT_WORKER);
    assert_accepted(order_place(BUILDING_HOUSE, 20, 14));
    assert_accepted(order_place(BUILDING_WALL, 20, 16));
    RUN_UNTIL(events_seen[COMMAND_EVENT_BUILT] == 2, 20 * SECONDS);
    assert_accepted(order_at(ORDER_HARVEST, 21, 15));
    RUN_UNTIL(is_open(21, 15), 40 * SECONDS);

    select_kind(US, UNIT_WORKER);
    assert_int_equal(KNOWN_STAGE(20, 14), STAGE_UNKNOWN);
    assert_false((cell_at(20, 16) | cell_at(21, 15)) & WATCHER(US));
    assert_int_equal(order_on(ORDER_ATTACK, piece_at(20, 14)), REFUSAL_NO_ENEMY);
    assert_int_equal(order_on(ORDER_ATTACK, FIRST_ENEMY), REFUSAL_NO_ENEMY);
    assert_int_equal(order_at(ORDER_BREACH, 20, 16), REFUSAL_NO_ENEMY);
    assert_int_equal(order_place(BUILDING_HOUSE, 20, 14), REFUSAL_OUT_OF_SIGHT);
    assert_accepted(order_at(ORDER_HARVEST, 21, 15));
    walk_to(18, 15);
    assert_int_equal(KNOWN_STAGE(20, 14), STAGE_FINISHED);
    assert_true(cell_at(20, 16) & cell_at(21, 15) & WATCHER(US));
    assert_accepted(order_on(ORDER_ATTACK, piece_at(20, 14)));
    assert_accepted(order_at(ORDER_BREACH, 20, 16));
}

TEST(a_site_must_be_wholly_in_sight_and_a_plan_sees_nothing) {
    foggy_meadow();
    begin_match();
    set_stores(US, 500, 500);
    assert_int_equal(order_place(BUILDING_BARRACKS, 5, 1), REFUSAL_OUT_OF_SIGHT);
    assert_accepted(order_place(BUILDING_HOUSE, 5, 1));
    run_ticks(SHIKIGAMI_FETCH_TURNS * TICKS_PER_UNIT_TURN);
    assert_false(IN_SIGHT(US, 6, 1));
    RUN_UNTIL(IN_SIGHT(US, 6, 1), 3 * SECONDS);
}

TEST(an_attack_loses_a_unit_that_escapes_into_the_fog) {
    foggy_meadow();
    lay_terrain(TERRAIN_ROCK, 12, 0, 1, 28);
    place_units(US, UNIT_SPEARMAN, 1, 11, 10);
    place_units(THEM, UNIT_WORKER, 1, 14, 10);
    begin_match();
    assert_accepted(order_on(ORDER_ATTACK, FIRST_ENEMY));
    select_kind(THEM, UNIT_WORKER);
    assert_accepted(order_at(ORDER_MOVE, 30, 2));
    RUN_UNTIL(command.units.job[0] == JOB_GUARD, 60 * SECONDS);
    assert_true(command.pieces.kind[FIRST_ENEMY] && cells_from(0, 30, 2) > 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(land_is_unseen_then_in_sight_then_remembered),
        cmocka_unit_test(a_side_begins_knowing_its_valley_and_where_the_other_keep_is),
        cmocka_unit_test(sight_is_a_rounded_square_about_each_eye),
        cmocka_unit_test(every_change_of_sight_is_reported),
        cmocka_unit_test(what_is_built_or_felled_out_of_sight_is_learnt_only_on_return),
        cmocka_unit_test(a_site_must_be_wholly_in_sight_and_a_plan_sees_nothing),
        cmocka_unit_test(an_attack_loses_a_unit_that_escapes_into_the_fog),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
