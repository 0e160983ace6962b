// What the opponent does, one habit at a time.
#include "rules/command/actor.h"
#include "rules/command/building.h"
#include "rules/command/map.h"
#include "rules/command/unit.h"
#include "support/command_match.h"

#define MINUTES (60 * SECONDS)
#define NUMBERS command.scenario.numbers

// Its Keep is at 24,24 with three workers, a mine to the east and a grove to the south.
static void lay_camp(void) {
    command.level = (CommandLevel){.width = MAP_SIZE, .height = MAP_SIZE, .seed = 1};
    command.scenario = (CommandScenario){.skill = {SKILL_IDLE, SKILL_OWN},
                                         .numbers = opponent_skills[SKILL_HARD - SKILL_EASY]};
    NUMBERS.scouting = 0;
    place_building(US, BUILDING_KEEP, 3, 3);
    place_building(THEM, BUILDING_KEEP, 24, 24);
    place_building(THEM, BUILDING_MINE, 29, 23);
    place_units(THEM, UNIT_WORKER, 3, 24, 26);
    lay_terrain(TERRAIN_BAMBOO, 18, 29, 12, 3);
}

static void attack_soon_with(int soldiers) {
    NUMBERS.wave = soldiers;
    NUMBERS.first_wave = 1;
}

static int find_building(BuildingKind kind, bool finished) {
    for (int piece = THEIR_KEEP; piece < THEIR_KEEP + BUILDINGS_PER_SIDE; piece++) {
        if (command.pieces.kind[piece] == kind &&
            (command.buildings.stage[SLOT_OF(piece)] == STAGE_FINISHED) == finished) {
            return piece;
        }
    }
    return 0;
}

static int count_finished(BuildingKind kind) {
    int count = 0;
    for (int slot = SECOND_SIDE_BIT; slot < BUILDING_SLOTS; slot++) {
        count += BUILDING_KIND(slot) == kind && command.buildings.stage[slot] == STAGE_FINISHED;
    }
    return count;
}

static int find_unit(Job job) {
    for (int unit = FIRST_ENEMY; unit < MAX_UNITS; unit++) {
        if (command.pieces.kind[unit] && command.units.job[unit] == job) {
            return unit;
        }
    }
    return 0;
}

static void strike_down(int piece) {
    act_as(piece);
    if (piece < MAX_UNITS) {
        kill_unit();
    } else {
        destroy_building();
    }
}

TEST(it_mines_the_nearest_gold_that_it_can_reach_and_moves_on_when_that_ends) {
    lay_camp();
    NUMBERS.wave = 0;
    lay_terrain(TERRAIN_WATER, 28, 20, 4, 8);
    lay_terrain(TERRAIN_GRASS, 29, 23, 2, 2);
    place_building(THEM, BUILDING_MINE, 24, 12);
    place_building(THEM, BUILDING_MINE, 16, 24);
    begin_match();
    HEALTH(FIRST_MINE + 2) = 10;
    RUN_UNTIL(!HEALTH(FIRST_MINE + 2), MINUTES);
    assert_int_equal(HEALTH(FIRST_MINE + 1), HEALTH(FIRST_MINE));
    RUN_UNTIL(HEALTH(FIRST_MINE + 1) < HEALTH(FIRST_MINE) - 20, MINUTES);
}

TEST(it_keeps_up_its_workers_and_gives_each_cutter_a_stalk) {
    lay_camp();
    NUMBERS = (OpponentNumbers){.miners = 4, .cutters = 3};
    begin_match();
    set_stores(THEM, 200, 20);
    int first = 0, second = 0;
    while (!second) {
        run_ticks(1);
        assert_true(ticks_run < MINUTES);
        first = find_unit(JOB_CUT);
        for (int unit = first + 1; first && unit < MAX_UNITS; unit++) {
            second = command.units.job[unit] == JOB_CUT ? unit : second;
        }
    }
    assert_true(command.units.goal_x[first] != command.units.goal_x[second] ||
                command.units.goal_y[first] != command.units.goal_y[second]);
    run_ticks(MINUTES);
    assert_int_equal(count_units(THEM, UNIT_WORKER), 7);
    strike_down(find_unit(JOB_HARVEST));
    RUN_UNTIL(count_units(THEM, UNIT_WORKER) == 7, 20 * SECONDS);
}

TEST(a_fallen_builder_is_replaced_and_after_two_the_site_is_moved) {
    lay_camp();
    begin_match();
    RUN_UNTIL(find_building(BUILDING_BARRACKS, false), 2 * MINUTES);
    const int site = find_building(BUILDING_BARRACKS, false);
    const int x = BUILDING_LEFT(SLOT_OF(site)), y = BUILDING_TOP(SLOT_OF(site));
    strike_down(find_unit(JOB_BUILD));
    RUN_UNTIL(find_unit(JOB_BUILD), 5 * SECONDS);
    assert_int_equal(command.units.target[find_unit(JOB_BUILD)], site);
    strike_down(find_unit(JOB_BUILD));
    RUN_UNTIL(is_open(x, y), 5 * SECONDS);
    RUN_UNTIL(find_building(BUILDING_BARRACKS, true), MINUTES);
    assert_true(cells_from(find_building(BUILDING_BARRACKS, true), x, y) >= 2);
}

TEST(a_builder_who_cannot_get_there_gives_the_job_back) {
    lay_camp();
    begin_match();
    RUN_UNTIL(find_building(BUILDING_BARRACKS, false), 2 * MINUTES);
    const int site = find_building(BUILDING_BARRACKS, false), builder = find_unit(JOB_BUILD);
    // Onto an islet, in a far corner.
    lay_terrain(TERRAIN_WATER, 0, 28, 4, 4);
    lay_terrain(TERRAIN_GRASS, 0, 30, 2, 2);
    command.pieces.x[builder] = MIDDLE_OF(0);
    command.pieces.y[builder] = MIDDLE_OF(31);
    RUN_UNTIL(command.units.job[builder] != JOB_BUILD, 10 * SECONDS);
    RUN_UNTIL(find_unit(JOB_BUILD) && find_unit(JOB_BUILD) != builder, 20 * SECONDS);
    assert_int_equal(command.units.target[find_unit(JOB_BUILD)], site);
}

TEST(after_losing_any_building_it_rebuilds_and_attacks_again) {
    const BuildingKind kinds[] = {BUILDING_HOUSE,  BUILDING_BARRACKS, BUILDING_ARSENAL,
                                  BUILDING_TURRET, BUILDING_OIL_PUMP, BUILDING_SHRINE};
    lay_camp();
    place_building(THEM, BUILDING_MINE, 29, 17);
    NUMBERS.barracks = 1;
    NUMBERS.wave = 0;
    begin_match();
    RUN_UNTIL(count_finished(BUILDING_SHRINE) && command.sides.population[THEM] > 28, 8 * MINUTES);
    const CommandState grown = command;
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        command = grown;
        const int before = count_finished(kinds[i]);
        assert_true(before > 0);
        strike_down(find_building(kinds[i], true));
        for (int unit = FIRST_ENEMY; unit < MAX_UNITS; unit++) {
            if (command.pieces.kind[unit] > UNIT_WORKER) {
                strike_down(unit);
            }
        }
        RUN_UNTIL(count_finished(kinds[i]) >= before, 8 * MINUTES);
        NUMBERS.wave = NUMBERS.army;
        RUN_UNTIL(command.outcome == COMMAND_LOST, 8 * MINUTES);
    }
}

TEST(it_breaks_into_a_walled_camp_with_turrets) {
    lay_camp();
    lay_terrain(TERRAIN_WALL, 0, 0, 11, 11);
    lay_terrain(TERRAIN_GRASS, 0, 0, 8, 8);
    place_building(US, BUILDING_TURRET, 7, 7);
    place_building(US, BUILDING_TURRET, 7, 4);
    place_building(US, BUILDING_TURRET, 4, 7);
    place_units(US, UNIT_RIFLEMAN, 4, 6, 6);
    command.scenario.skill[THEM] = SKILL_HARD;
    begin_match();
    RUN_UNTIL(command.outcome == COMMAND_LOST, 20 * MINUTES);
}

TEST(it_lands_by_centipede_where_there_is_no_road) {
    lay_camp();
    lay_terrain(TERRAIN_WATER, 0, 12, MAP_SIZE, 4);
    begin_match();
    RUN_UNTIL(find_unit(JOB_RIDE), 6 * MINUTES);
    RUN_UNTIL(command.outcome == COMMAND_LOST, 3 * MINUTES);
}

TEST(it_wins_on_bare_land_with_the_stores_that_it_begins_with) {
    meadow();
    place_units(THEM, UNIT_WORKER, 3, 27, 27);
    command.scenario.skill[THEM] = SKILL_HARD;
    begin_match();
    RUN_UNTIL(command.outcome == COMMAND_LOST, 20 * MINUTES);
}

TEST(each_barracks_sends_waves_on_its_own_cooldown) {
    lay_camp();
    place_building(THEM, BUILDING_BARRACKS, 20, 20);
    place_building(THEM, BUILDING_BARRACKS, 24, 19);
    place_building(THEM, BUILDING_HOUSE, 20, 26);
    place_units(US, UNIT_TANK, 8, 6, 6);
    attack_soon_with(1);
    NUMBERS.cooldown = 30;
    NUMBERS.arsenals = 0;
    begin_match();
    set_stores(THEM, 2000, 500);
    RUN_UNTIL(command.mind.waves_sent == 1, MINUTES);
    const int first = ticks_run;
    RUN_UNTIL(command.mind.waves_sent == 2, MINUTES);
    assert_true(ticks_run - first > 10 * SECONDS);
    RUN_UNTIL(command.mind.waves_sent == 3, 2 * MINUTES);
    assert_true(ticks_run - first >= 116 * SECONDS);
}

TEST(soldiers_come_to_a_building_that_is_hit_out_of_their_sight) {
    lay_camp();
    place_building(THEM, BUILDING_HOUSE, 10, 24);
    place_units(THEM, UNIT_SPEARMAN, 3, 24, 22);
    place_units(US, UNIT_RIFLEMAN, 1, 8, 24);
    begin_match();
    RUN_UNTIL(!count_units(US, ALL_KINDS), 20 * SECONDS);
    assert_true(find_building(BUILDING_HOUSE, true));
}

TEST(its_workers_beat_off_a_rush_of_workers) {
    lay_camp();
    place_units(US, UNIT_WORKER, 3, 5, 5);
    begin_match();
    assert_accepted(order_on(ORDER_ATTACK, THEIR_KEEP));
    RUN_UNTIL(!count_units(US, ALL_KINDS), MINUTES);
    const int left = HEALTH(FIRST_MINE);
    RUN_UNTIL(HEALTH(FIRST_MINE) < left - 10, MINUTES);
}

// Of the soldiers trained in the three minutes after a wave has met a guard of one kind.
static int percent_trained(UnitKind kind, UnitKind guard) {
    lay_camp();
    place_building(THEM, BUILDING_BARRACKS, 20, 20);
    place_building(THEM, BUILDING_ARSENAL, 24, 19);
    place_units(THEM, UNIT_SPEARMAN, 4, 20, 18);
    place_units(US, guard, 16, 12, 12);
    attack_soon_with(4);
    NUMBERS.barracks = NUMBERS.mystics = NUMBERS.cooldown = 0;
    begin_match();
    set_stores(THEM, 0, 0);
    RUN_UNTIL(command.mind.waves_sent, MINUTES);
    NUMBERS.wave = 0;
    RUN_UNTIL(!count_units(THEM, UNIT_SPEARMAN), MINUTES);
    for (int second = 0; second < 180; second++) {
        set_stores(THEM, 300, 300);
        run_ticks(SECONDS);
    }
    return 100 * count_units(THEM, kind) /
           (count_units(THEM, ALL_KINDS) - count_units(THEM, UNIT_WORKER));
}

TEST(it_trains_what_beats_its_killers) {
    assert_true(percent_trained(UNIT_CANNON, UNIT_TANK) > 50);
    assert_true(percent_trained(UNIT_RIFLEMAN, UNIT_CANNON) > 50);
    assert_true(percent_trained(UNIT_SPEARMAN, UNIT_RIFLEMAN) > 50);
}

TEST(the_next_wave_goes_round_the_place_where_the_last_fell) {
    lay_camp();
    place_building(THEM, BUILDING_BARRACKS, 20, 20);
    place_building(THEM, BUILDING_HOUSE, 20, 26);
    place_units(THEM, UNIT_SPEARMAN, 4, 20, 18);
    place_units(US, UNIT_TANK, 4, 13, 13);
    attack_soon_with(4);
    NUMBERS.barracks = 1;
    NUMBERS.arsenals = 0;
    begin_match();
    RUN_UNTIL(command.mind.waves_sent == 2, 3 * MINUTES);
    assert_true(command.tallies.units_lost[THEM] >= 4);
    const int unit = find_unit(JOB_ADVANCE);
    assert_true(unit);
    focus = (Point){command.units.goal_x[unit], command.units.goal_y[unit]};
    act_as(0);
    assert_in_range(CELL_OF(gap_to_focus()), 4, 10);
}

TEST(its_mystic_casts_all_three_spells) {
    bool was_cast[SPELLS] = {0};
    for (int mana = 40; mana <= MANA_LIMIT; mana += 40) {
        lay_camp();
        place_units(THEM, UNIT_MYSTIC, 1, 18, 18);
        place_units(US, UNIT_WORKER, 6, 15, 15);
        begin_match();
        command.sides.mana[THEM] = mana;
        for (int tick = 0; tick < 10 * SECONDS; tick++) {
            run_ticks(1);
            was_cast[SPELL_MIASMA] |= command.magic.miasma_caster[THEM] != NO_PIECE;
            was_cast[SPELL_SPORES] |= command.magic.plague_beats != 0;
            was_cast[SPELL_KNOT] |= command.magic.knot.phase == KNOT_TIED;
        }
    }
    assert_true(was_cast[SPELL_MIASMA] && was_cast[SPELL_SPORES] && was_cast[SPELL_KNOT]);
}

TEST(it_undoes_its_knot_to_raise_its_dead) {
    lay_camp();
    place_units(THEM, UNIT_MYSTIC, 1, 18, 18);
    place_units(US, UNIT_WORKER, 6, 15, 15);
    begin_match();
    command.sides.mana[THEM] = MANA_LIMIT;
    RUN_UNTIL(command.magic.knot.phase == KNOT_TIED, 10 * SECONDS);
    strike_down(FIRST_ENEMY + 3);
    assert_int_equal(count_units(THEM, UNIT_MYSTIC), 0);
    RUN_UNTIL(count_units(THEM, UNIT_MYSTIC), 16 * SECONDS);
}

TEST(a_garrison_keeps_its_posts_while_scouts_go_out) {
    lay_camp();
    place_building(THEM, BUILDING_BARRACKS, 20, 20);
    place_units(THEM, UNIT_TANK, 1, 16, 20);
    NUMBERS.holds_posts = 1;
    NUMBERS.scouting = 15;
    begin_match();
    RUN_UNTIL(events_seen[COMMAND_EVENT_STRIKE], 2 * MINUTES);
    assert_true(ticks_run > MINUTES);
    assert_int_equal(command.mind.waves_sent, 0);
    assert_int_equal(command.pieces.kind[FIRST_ENEMY + 3], UNIT_TANK);
    assert_int_equal(cells_from(FIRST_ENEMY + 3, 16, 20), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_mines_the_nearest_gold_that_it_can_reach_and_moves_on_when_that_ends),
        cmocka_unit_test(it_keeps_up_its_workers_and_gives_each_cutter_a_stalk),
        cmocka_unit_test(a_fallen_builder_is_replaced_and_after_two_the_site_is_moved),
        cmocka_unit_test(a_builder_who_cannot_get_there_gives_the_job_back),
        cmocka_unit_test(after_losing_any_building_it_rebuilds_and_attacks_again),
        cmocka_unit_test(it_breaks_into_a_walled_camp_with_turrets),
        cmocka_unit_test(it_lands_by_centipede_where_there_is_no_road),
        cmocka_unit_test(it_wins_on_bare_land_with_the_stores_that_it_begins_with),
        cmocka_unit_test(each_barracks_sends_waves_on_its_own_cooldown),
        cmocka_unit_test(soldiers_come_to_a_building_that_is_hit_out_of_their_sight),
        cmocka_unit_test(its_workers_beat_off_a_rush_of_workers),
        cmocka_unit_test(it_trains_what_beats_its_killers),
        cmocka_unit_test(the_next_wave_goes_round_the_place_where_the_last_fell),
        cmocka_unit_test(its_mystic_casts_all_three_spells),
        cmocka_unit_test(it_undoes_its_knot_to_raise_its_dead),
        cmocka_unit_test(a_garrison_keeps_its_posts_while_scouts_go_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
