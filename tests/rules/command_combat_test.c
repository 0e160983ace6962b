// Fighting, guarding and the end of a match.
#include "support/command_match.h"

#define ALIVE(piece) (command.pieces.kind[piece] != 0)

static void face_off(UnitKind ours, int our_x, UnitKind theirs, int their_x) {
    meadow();
    place_units(US, ours, 1, our_x, 15);
    place_units(THEM, theirs, 1, their_x, 15);
    begin_match();
}

TEST(a_counter_does_double_damage) {
    for (UnitKind ours = UNIT_WORKER; ours < UNIT_KINDS; ours++) {
        for (UnitKind theirs = UNIT_WORKER; theirs < UNIT_KINDS; theirs++) {
            const UnitInfo *info = &command_units[ours];
            if (!info->damage) {
                continue;
            }
            face_off(ours, 10, theirs, 12);
            assert_accepted(order_on(ORDER_ATTACK, FIRST_ENEMY));
            RUN_UNTIL(HEALTH(FIRST_ENEMY) < command_units[theirs].health, 3 * SECONDS);
            assert_int_equal(command_units[theirs].health - HEALTH(FIRST_ENEMY),
                             ours == UNIT_TANK && theirs == UNIT_TANK
                                 ? TANK_ON_TANK_DAMAGE
                                 : info->damage * (info->beats == theirs ? 2 : 1));
        }
    }
}

TEST(a_spearman_beats_a_rifleman_in_the_open_but_not_across_water) {
    face_off(UNIT_SPEARMAN, 10, UNIT_RIFLEMAN, 13);
    RUN_UNTIL(command.live_units == 1, 25 * SECONDS);
    assert_true(ALIVE(0));
    assert_int_equal(events_seen[COMMAND_EVENT_DEATH], 1);

    meadow();
    lay_terrain(TERRAIN_WATER, 11, 0, 2, MAP_SIZE);
    place_units(US, UNIT_SPEARMAN, 1, 10, 15);
    place_units(THEM, UNIT_RIFLEMAN, 1, 13, 15);
    begin_match();
    RUN_UNTIL(command.live_units == 1, 25 * SECONDS);
    assert_int_equal(HEALTH(FIRST_ENEMY), command_units[UNIT_RIFLEMAN].health);
}

TEST(guards_leave_alone_what_is_out_of_sight) {
    face_off(UNIT_RIFLEMAN, 10, UNIT_SPEARMAN, 15);
    run_ticks(10 * SECONDS);
    assert_int_equal(events_seen[COMMAND_EVENT_STRIKE], 0);
    assert_int_equal(cells_from(0, 10, 15), 0);
}

TEST(idle_workers_start_no_fight_but_answer_one) {
    face_off(UNIT_WORKER, 10, UNIT_WORKER, 11);
    run_ticks(5 * SECONDS);
    assert_int_equal(events_seen[COMMAND_EVENT_STRIKE], 0);
    order_on(ORDER_ATTACK, FIRST_ENEMY);
    RUN_UNTIL(HEALTH(0) < command_units[UNIT_WORKER].health, 3 * SECONDS);
}

TEST(a_guard_gives_chase_and_returns_to_its_post) {
    face_off(UNIT_WORKER, 17, UNIT_SPEARMAN, 20);
    RUN_UNTIL(command.units.target[FIRST_ENEMY] == 0, SECONDS);
    order_at(ORDER_MOVE, 0, 15);
    RUN_UNTIL(cells_from(FIRST_ENEMY, 20, 15) > 4, 5 * SECONDS);
    for (int tick = 0; tick < 10 * SECONDS; tick++) {
        run_ticks(1);
        assert_true(cells_from(FIRST_ENEMY, 20, 15) <= LEASH / PACES_PER_CELL + 2);
    }
    assert_int_equal(cells_from(FIRST_ENEMY, 20, 15), 0);
}

TEST(a_move_passes_an_enemy_and_an_advance_fights_it) {
    face_off(UNIT_SPEARMAN, 5, UNIT_WORKER, 12);
    order_at(ORDER_MOVE, 20, 15);
    RUN_UNTIL(command.units.job[0] == JOB_GUARD, 8 * SECONDS);
    assert_int_equal(events_seen[COMMAND_EVENT_STRIKE], 0);
    order_at(ORDER_ADVANCE, 5, 15);
    RUN_UNTIL(command.units.job[0] == JOB_GUARD, 20 * SECONDS);
    assert_false(ALIVE(FIRST_ENEMY));
    assert_int_equal(cells_from(0, 5, 15), 0);
}

TEST(an_advance_is_not_held_by_an_enemy_behind_a_wall) {
    meadow();
    lay_terrain(TERRAIN_ROCK, 0, 16, MAP_SIZE, 1);
    place_units(US, UNIT_SPEARMAN, 1, 2, 15);
    place_units(THEM, UNIT_WORKER, 1, 10, 17);
    begin_match();
    order_at(ORDER_ADVANCE, 25, 15);
    RUN_UNTIL(cells_from(0, 25, 15) == 0, 20 * SECONDS);
}

TEST(an_attack_follows_its_enemy_round_a_wall) {
    meadow();
    lay_terrain(TERRAIN_ROCK, 12, 5, 2, 20);
    place_units(US, UNIT_SPEARMAN, 1, 8, 15);
    place_units(THEM, UNIT_WORKER, 1, 18, 15);
    begin_match();
    order_on(ORDER_ATTACK, FIRST_ENEMY);
    RUN_UNTIL(!ALIVE(FIRST_ENEMY), 25 * SECONDS);
}

TEST(or_round_two_rocks_that_meet_at_a_corner) {
    meadow();
    lay_terrain(TERRAIN_ROCK, 11, 10, 1, 1);
    lay_terrain(TERRAIN_ROCK, 10, 11, 1, 1);
    place_units(US, UNIT_SPEARMAN, 1, 10, 10);
    place_units(THEM, UNIT_WORKER, 1, 11, 11);
    begin_match();
    command.units.goal_x[FIRST_ENEMY] += 3; // out of a spear's reach from the corner
    assert_accepted(order_on(ORDER_ATTACK, FIRST_ENEMY));
    RUN_UNTIL(!HEALTH(FIRST_ENEMY), 20 * SECONDS);
}

TEST(a_turret_shoots_once_it_is_finished) {
    meadow();
    place_units(US, UNIT_WORKER, 1, 10, 15);
    place_units(THEM, UNIT_WORKER, 1, 15, 15);
    begin_match();
    assert_accepted(order_place(BUILDING_TURRET, 12, 15));
    RUN_UNTIL(events_seen[COMMAND_EVENT_BUILT], 20 * SECONDS);
    assert_int_equal(events_seen[COMMAND_EVENT_STRIKE], 0);
    RUN_UNTIL(events_seen[COMMAND_EVENT_STRIKE], TICKS_PER_BUILDING_TURN);
    assert_int_equal(HEALTH(FIRST_ENEMY), command_units[UNIT_WORKER].health - TURRET_DAMAGE);
}

TEST(a_fallen_barracks_frees_its_ground_and_refunds_its_queue) {
    meadow();
    place_building(US, BUILDING_BARRACKS, 15, 15);
    place_units(THEM, UNIT_SPEARMAN, 20, 18, 15);
    begin_match();
    assert_accepted(order_train(piece_at(15, 15), UNIT_RIFLEMAN));
    RUN_UNTIL(events_seen[COMMAND_EVENT_DESTROYED], 8 * SECONDS);
    assert_true(is_open(15, 15) && is_open(16, 16));
    assert_int_equal(COMMAND_GOLD(US), START_GOLD);
    assert_int_equal(command.outcome, COMMAND_PLAYING);
}

TEST(attackers_of_a_keep_fight_its_defender_and_then_go_on) {
    meadow();
    place_units(US, UNIT_SPEARMAN, 3, 15, 29);
    place_units(THEM, UNIT_SPEARMAN, 1, 27, 29);
    begin_match();
    order_on(ORDER_ATTACK, THEIR_KEEP);
    RUN_UNTIL(command.outcome == COMMAND_WON, 60 * SECONDS);
    assert_false(ALIVE(FIRST_ENEMY));
}

TEST(losing_the_keep_ends_the_match) {
    meadow();
    place_units(US, UNIT_WORKER, 1, 20, 2);
    place_units(THEM, UNIT_SPEARMAN, 8, 4, 4);
    begin_match();
    RUN_UNTIL(command.outcome == COMMAND_LOST, 30 * SECONDS);
    assert_int_equal(order_at(ORDER_MOVE, 5, 5), REFUSAL_MATCH_OVER);
    const CommandPieces frozen = command.pieces;
    run_ticks(SECONDS);
    assert_memory_equal(&frozen, &command.pieces, sizeof frozen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_counter_does_double_damage),
        cmocka_unit_test(a_spearman_beats_a_rifleman_in_the_open_but_not_across_water),
        cmocka_unit_test(guards_leave_alone_what_is_out_of_sight),
        cmocka_unit_test(idle_workers_start_no_fight_but_answer_one),
        cmocka_unit_test(a_guard_gives_chase_and_returns_to_its_post),
        cmocka_unit_test(a_move_passes_an_enemy_and_an_advance_fights_it),
        cmocka_unit_test(an_advance_is_not_held_by_an_enemy_behind_a_wall),
        cmocka_unit_test(an_attack_follows_its_enemy_round_a_wall),
        cmocka_unit_test(or_round_two_rocks_that_meet_at_a_corner),
        cmocka_unit_test(a_turret_shoots_once_it_is_finished),
        cmocka_unit_test(a_fallen_barracks_frees_its_ground_and_refunds_its_queue),
        cmocka_unit_test(attackers_of_a_keep_fight_its_defender_and_then_go_on),
        cmocka_unit_test(losing_the_keep_ends_the_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
