// The mystic's three spells.
#include "support/command_match.h"

#include <string.h>

#define MYSTIC 0
#define MANA command.sides.mana[US]

// Workers, who start no fights, are the subjects. The mystic stands just out of their reach.
static void begin_with_mystic(void (*populate)(void)) {
    meadow();
    place_units(US, UNIT_MYSTIC, 1, 5, 15);
    populate();
    begin_match();
    MANA = MANA_LIMIT;
    select_units(MYSTIC, 1);
}

static int cast(Spell spell, int x, int y) {
    select_units(MYSTIC, 1);
    command_order.what = spell;
    return order_at(ORDER_CAST, x, y);
}

static void cast_and_wait(Spell spell, int x, int y) {
    const int before = events_seen[COMMAND_EVENT_CAST];
    assert_accepted(cast(spell, x, y));
    RUN_UNTIL(events_seen[COMMAND_EVENT_CAST] > before, 10 * SECONDS);
}

static void nobody(void) {
}

static void shrine(void) {
    place_building(US, BUILDING_SHRINE, 4, 4);
}

TEST(a_shrine_gathers_mana_up_to_the_limit) {
    begin_with_mystic(shrine);
    MANA = 0;
    for (Spell spell = 0; spell < SPELLS; spell++) {
        assert_int_equal(cast(spell, 8, 15), REFUSAL_MANA);
    }
    run_ticks(10 * TICKS_PER_BUILDING_TURN);
    assert_int_equal(MANA, 10 * MANA_PER_SHRINE_TURN);
    run_ticks(120 * SECONDS);
    assert_int_equal(MANA, MANA_LIMIT);
    assert_int_equal(cast(SPELLS, 8, 15), REFUSAL_MALFORMED);
    select_units(1, 1);
    command_order.what = SPELL_SPORES;
    assert_int_equal(order_at(ORDER_CAST, 8, 15), REFUSAL_NO_MYSTIC);
}

static void hamlet(void) {
    place_units(US, UNIT_CENTIPEDE, 1, 15, 14);
    place_units(THEM, UNIT_CENTIPEDE, 1, 16, 15);
    place_units(THEM, UNIT_CENTIPEDE, 1, 18, 15);
    place_building(THEM, BUILDING_BARRACKS, 15, 16);
    place_building(US, BUILDING_MINE, 13, 16);
    lay_terrain(TERRAIN_SECOND_WALL, 16, 14, 1, 1);
}

TEST(miasma_burns_all_it_touches_while_it_is_fed) {
    begin_with_mystic(hamlet);
    cast_and_wait(SPELL_MIASMA, 15, 15);
    const CommandState before = command;
    run_ticks(10 * TICKS_PER_BEAT);
    const int whole = command_units[UNIT_CENTIPEDE].health, burnt = 10 * MIASMA_DAMAGE;
    assert_int_equal(MANA, before.sides.mana[US] - 10 * MIASMA_MANA);
    assert_int_equal(HEALTH(1), before.pieces.health[1] - burnt);
    assert_int_equal(HEALTH(FIRST_ENEMY), whole - burnt);
    assert_int_equal(HEALTH(FIRST_ENEMY + 1), whole);
    assert_int_equal(HEALTH(piece_at(15, 16)), command_buildings[BUILDING_BARRACKS].health - burnt);
    assert_int_equal(HEALTH(FIRST_MINE), command_buildings[BUILDING_MINE].health);
    RUN_UNTIL(is_open(16, 14), 20 * SECONDS);
    RUN_UNTIL(command.magic.miasma_caster[US] == NO_PIECE, 40 * SECONDS);
    assert_true(MANA < MIASMA_MANA);
    RUN_UNTIL(command.units.job[MYSTIC] == JOB_GUARD, TICKS_PER_UNIT_TURN);
}

static void river_behind_rock(void) {
    lay_terrain(TERRAIN_ROCK, 8, 10, 1, 11);
    lay_terrain(TERRAIN_WATER, 14, 0, 2, MAP_SIZE);
}

TEST(a_mystic_walks_round_rock_to_cast_from_a_shore_or_else_gives_up_there) {
    for (int x = 17; x <= 18; x++) {
        begin_with_mystic(river_behind_rock);
        assert_accepted(cast(SPELL_SPORES, x, 15));
        RUN_UNTIL(command.units.job[MYSTIC] == JOB_GUARD, 20 * SECONDS);
        assert_int_equal(events_seen[COMMAND_EVENT_CAST], x == 17);
        assert_int_equal(CELL_OF(command.pieces.x[MYSTIC]), 13);
    }
}

TEST(any_other_order_ends_a_miasma) {
    begin_with_mystic(nobody);
    cast_and_wait(SPELL_MIASMA, 8, 15);
    assert_accepted(order_at(ORDER_MOVE, 2, 15));
    run_ticks(1);
    const int mana = MANA;
    run_ticks(5 * SECONDS);
    assert_int_equal(MANA, mana);
    assert_int_equal(command.magic.miasma_caster[US], NO_PIECE);
}

static void crowd_and_loner(void) {
    place_units(THEM, UNIT_CENTIPEDE, 1, 26, 15);
    place_units(THEM, UNIT_CENTIPEDE, 24, 16, 15);
}

TEST(spores_jump_through_a_crowd_and_burn_out) {
    begin_with_mystic(crowd_and_loner);
    run_ticks(10 * SECONDS);
    cast_and_wait(SPELL_SPORES, 15, 15);
    order_at(ORDER_MOVE, 2, 15);
    int at_first = 0, in_all = 0;
    for (int unit = FIRST_ENEMY; unit < MAX_UNITS; unit++) {
        at_first += command.units.plague[unit] != 0;
    }
    RUN_UNTIL(!command.magic.plague_beats, 90 * SECONDS);
    for (int unit = FIRST_ENEMY + 1; unit <= FIRST_ENEMY + 24; unit++) {
        const int lost = command_units[UNIT_CENTIPEDE].health - HEALTH(unit);
        in_all += lost >= PLAGUE_SICK_BEATS * PLAGUE_DAMAGE;
        assert_int_equal(command.units.plague[unit], 0);
    }
    assert_in_range(at_first, 1, 8);
    assert_in_range(in_all, 20, 24);
    assert_int_equal(HEALTH(FIRST_ENEMY), command_units[UNIT_CENTIPEDE].health);
    assert_int_equal(MANA, MANA_LIMIT - command_spell_mana[SPELL_SPORES]);
}

static void doomed_workers(void) {
    place_units(US, UNIT_WORKER, 2, 8, 15);
    place_units(US, UNIT_WORKER, 1, 8, 20);
    place_units(THEM, UNIT_TANK, 3, 16, 15);
    place_building(US, BUILDING_MINE, 8, 12);
}

static void undo_knot(void) {
    assert_accepted(cast(SPELL_KNOT, 0, 0));
    RUN_UNTIL(command.magic.knot.phase == KNOT_NONE, 4 * SECONDS);
}

static void send_to_death(int unit) {
    select_units(unit, 1);
    assert_accepted(order_at(ORDER_MOVE, 16, 15));
    RUN_UNTIL(!command.pieces.kind[unit], 10 * SECONDS);
}

TEST(a_knot_puts_back_the_living_and_the_dead_but_not_their_loads) {
    begin_with_mystic(doomed_workers);
    run_ticks(2 * SECONDS);
    command.units.flags[1] |= UNIT_HAS_GOLD;
    HEALTH(1) = 17;
    cast_and_wait(SPELL_KNOT, 8, 15);
    run_ticks(TICKS_PER_UNIT_TURN);
    const CommandPieces before = command.pieces;
    select_units(3, 1);
    order_at(ORDER_MOVE, 3, 25);
    send_to_death(1);
    select_units(2, 1);
    order_at(ORDER_HARVEST, 8, 12);
    RUN_UNTIL(command.units.job[2] == JOB_MINE, 3 * SECONDS);

    const int mana = MANA;
    undo_knot();
    for (int unit = 1; unit <= 2; unit++) {
        assert_int_equal(command.pieces.kind[unit], UNIT_WORKER);
        assert_int_equal(HEALTH(unit), before.health[unit]);
        assert_int_equal(command.pieces.x[unit], before.x[unit]);
        assert_int_equal(command.pieces.y[unit], before.y[unit]);
        assert_false(command.units.flags[unit] & (UNIT_HAS_GOLD | UNIT_INSIDE));
    }
    assert_int_equal(cells_from(3, 3, 25), 0);
    assert_int_equal(MANA, mana);
}

TEST(a_knot_raises_nobody_past_the_cap) {
    begin_with_mystic(doomed_workers);
    set_stores(US, 1000, 0);
    while (order_train(OUR_KEEP, UNIT_WORKER) != REFUSAL_HOUSING) {
        run_ticks(4 * SECONDS);
    }
    run_ticks(30 * SECONDS);
    cast_and_wait(SPELL_KNOT, 8, 15);
    run_ticks(TICKS_PER_UNIT_TURN);
    send_to_death(1);
    assert_accepted(order_train(OUR_KEEP, UNIT_WORKER));
    undo_knot();
    assert_int_equal(command.sides.population[US], command.sides.housing[US]);
    assert_false(command.pieces.kind[1]);
}

static void both_armies_whole(void) {
    place_units(US, UNIT_WORKER, UNITS_PER_SIDE - 1, 5, 15);
    place_units(THEM, UNIT_WORKER, UNITS_PER_SIDE, 5, 15);
}

TEST(a_knot_holds_every_unit_in_its_circle) {
    begin_with_mystic(both_armies_whole);
    cast_and_wait(SPELL_KNOT, 5, 15);
    RUN_UNTIL(command.magic.knot.phase == KNOT_TIED, SECONDS);
    memset(command.pieces.health, 1, MAX_UNITS);
    undo_knot();
    int healed = 0;
    for (int unit = 0; unit < MAX_UNITS; unit++) {
        healed += HEALTH(unit) > 1;
    }
    assert_in_range(healed, MAX_UNITS - 2, MAX_UNITS); // the crowd has begun to spread
}

static void rival(void) {
    place_units(THEM, UNIT_MYSTIC, 1, 25, 15);
}

TEST(a_knot_slips_after_fifteen_seconds_and_until_then_is_the_only_one) {
    begin_with_mystic(rival);
    command.sides.mana[THEM] = MANA_LIMIT;
    cast_and_wait(SPELL_KNOT, 5, 15);
    const int tied = ticks_run;
    select_units(FIRST_ENEMY, 1);
    assert_int_equal(order_at(ORDER_CAST, 25, 15), REFUSAL_KNOT_TIED);
    RUN_UNTIL(command.magic.knot.phase == KNOT_NONE, 16 * SECONDS);
    assert_in_range(ticks_run - tied, 15 * SECONDS - 2, 15 * SECONDS);
    assert_int_equal(events_seen[COMMAND_EVENT_REWOUND], 0);
    assert_accepted(order_at(ORDER_CAST, 25, 15));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shrine_gathers_mana_up_to_the_limit),
        cmocka_unit_test(miasma_burns_all_it_touches_while_it_is_fed),
        cmocka_unit_test(a_mystic_walks_round_rock_to_cast_from_a_shore_or_else_gives_up_there),
        cmocka_unit_test(any_other_order_ends_a_miasma),
        cmocka_unit_test(spores_jump_through_a_crowd_and_burn_out),
        cmocka_unit_test(a_knot_puts_back_the_living_and_the_dead_but_not_their_loads),
        cmocka_unit_test(a_knot_raises_nobody_past_the_cap),
        cmocka_unit_test(a_knot_holds_every_unit_in_its_circle),
        cmocka_unit_test(a_knot_slips_after_fifteen_seconds_and_until_then_is_the_only_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
