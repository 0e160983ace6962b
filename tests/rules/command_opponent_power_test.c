// The opponent's grid.
#include "rules/command/sun/sun.h"
#include "support/command_lands.h"
#include "support/command_match.h"

#include <glob.h>

#define MINUTES (60 * SECONDS)
#define DAY_TICKS (256 * TICKS_PER_HOUR)
#define NUMBERS command.scenario.numbers

// It builds as it would, but leaves the idle side alone.
static void keep_peace(Skill skill) {
    command.scenario = (CommandScenario){.skill = {SKILL_IDLE, SKILL_OWN},
                                         .numbers = opponent_skills[skill - SKILL_EASY]};
    NUMBERS.wave = NUMBERS.scouting = 0;
}

static void lay_camp(void) {
    command.level = (CommandLevel){.width = MAP_SIZE, .height = MAP_SIZE, .seed = 1};
    command.level.options = MAP_POWER;
    begin_at_hour(0);
    keep_peace(SKILL_HARD);
    place_building(US, BUILDING_KEEP, 3, 3);
    place_building(THEM, BUILDING_KEEP, 24, 24);
    place_building(THEM, BUILDING_MINE, 29, 23);
    place_units(THEM, UNIT_WORKER, 3, 24, 26);
    lay_terrain(TERRAIN_BAMBOO, 18, 29, 12, 3);
}

static int count_finished(BuildingKind kind, int flags) {
    int count = 0;
    for (int slot = SECOND_SIDE_BIT; slot < BUILDING_SLOTS; slot++) {
        count += BUILDING_KIND(slot) == kind && command.buildings.stage[slot] == STAGE_FINISHED &&
                 (POWER.grid[slot] & flags) == flags;
    }
    return count;
}

static bool is_all_fed(BuildingKind kind) {
    return count_finished(kind, 0) && count_finished(kind, POWER_FED) == count_finished(kind, 0);
}

TEST(its_turrets_and_lamps_are_fed_by_day_and_night_on_the_shipped_maps) {
    glob_t maps;
    int powered = 0;

    assert_int_equal(glob("levels/command/*.map", 0, NULL, &maps), 0);
    for (size_t game = 0; game < 2 * maps.gl_pathc; game++) {
        load_map(maps.gl_pathv[game / 2]);
        if (!HAS_POWER) {
            continue;
        }
        powered++;
        command.level.seed = game;
        command.level.options &= ~(MAP_SURGES | MAP_FLARES); // which do put them out for a while
        keep_peace(game % 2 ? SKILL_HARD : SKILL_NORMAL);
        begin_match();
        RUN_UNTIL(count_finished(BUILDING_TURRET, 0), 15 * MINUTES);
        run_ticks(DAY_TICKS);
        for (int tick = 0; tick < DAY_TICKS; tick++) {
            run_ticks(1);
            if (!is_all_fed(BUILDING_TURRET) || (IS_NIGHT && !is_all_fed(BUILDING_LAMP))) {
                fail_msg("%s, game %zu, hour %d", maps.gl_pathv[game / 2], game, command.sun.hour);
            }
        }
    }
    assert_true(powered > (int)maps.gl_pathc);
    globfree(&maps);
}

TEST(it_builds_a_plant_on_a_near_vent_and_else_mirrors) {
    for (int has_vent = 0; has_vent < 2; has_vent++) {
        lay_camp();
        lay_terrain(TERRAIN_VENT, has_vent ? 21 : 10, 21, 1, 1);
        begin_match();
        set_stores(THEM, 1500, 500);
        RUN_UNTIL(is_all_fed(BUILDING_TURRET) && count_finished(BUILDING_LAMP, 0) == 2 &&
                      count_finished(BUILDING_BATTERY, 0),
                  10 * MINUTES);
        assert_int_equal(count_finished(BUILDING_STEAM_PLANT, 0), has_vent);
        assert_int_equal(count_finished(BUILDING_MIRROR, 0), has_vent ? 0 : 2);
    }
}

static int count_cables(void) {
    int count = 0;
    for (int cell = 0; cell < MAP_CELLS; cell++) {
        count += IS_CABLE(command.level.cells[cell]);
    }
    return count;
}

TEST(it_pays_for_its_cables_and_mends_them_after_a_surge) {
    lay_camp();
    command.level.options |= MAP_SURGES;
    NUMBERS.miners = NUMBERS.cutters = NUMBERS.barracks = NUMBERS.arsenals = NUMBERS.mystics = 0;
    command.level.options |= MAP_NO_FOG;
    lay_terrain(TERRAIN_VENT, 18, 25, 1, 1);
    place_building(THEM, BUILDING_STEAM_PLANT, 18, 25);
    place_building(THEM, BUILDING_BATTERY, 17, 25);
    place_building(THEM, BUILDING_TURRET, 24, 19);
    begin_match();
    RUN_UNTIL(is_all_fed(BUILDING_TURRET), 20 * SECONDS);
    assert_int_equal(count_cables(), 5 + 4);
    for (int surges = 1; surges <= 3; surges++) {
        RUN_UNTIL(events_seen[COMMAND_EVENT_SURGE] == surges, 5 * MINUTES);
        assert_int_equal(count_cables(), 5 + 4 - 1);
        run_ticks(10 * SECONDS);
        assert_int_equal(count_cables(), 5 + 4);
        assert_true(is_all_fed(BUILDING_TURRET));
    }
    assert_int_equal(COMMAND_GOLD(THEM),
                     START_GOLD - (5 + 4 + 3) * command_buildings[BUILDING_CABLE].gold);
}

TEST(it_trains_tanks_with_power_and_gives_up_one_that_has_none) {
    lay_camp();
    lay_terrain(TERRAIN_VENT, 21, 21, 1, 1);
    NUMBERS.barracks = 0;
    begin_match();
    RUN_UNTIL(count_units(THEM, UNIT_TANK), 10 * MINUTES);

    lay_camp();
    NUMBERS.barracks = 0;
    lay_terrain(TERRAIN_WATER, 12, 0, 1, MAP_SIZE);
    place_building(THEM, BUILDING_ARSENAL, 8, 24);
    NUMBERS.centipedes = 0;
    begin_match();
    set_stores(THEM, 500, 500);
    select_kind(THEM, ALL_KINDS);
    assert_accepted(order_train(piece_at(8, 24), UNIT_TANK));
    RUN_UNTIL(count_units(THEM, UNIT_CANNON) == 2, 3 * MINUTES);
    assert_int_equal(count_units(THEM, UNIT_TANK), 0);
}

// A mission may want its enemy's lights put out for good.
TEST(with_no_turrets_or_arsenals_to_build_it_leaves_a_grid_alone) {
    lay_camp();
    NUMBERS.turrets = NUMBERS.arsenals = 0;
    place_building(THEM, BUILDING_TURRET, 24, 20);
    place_building(THEM, BUILDING_BATTERY, 20, 24);
    begin_match();
    run_ticks(5 * MINUTES);
    assert_int_equal(count_cables() + count_finished(BUILDING_MIRROR, 0), 0);
}

TEST(it_wins_on_random_lands_with_everything_on) {
    for (unsigned number = 0; number < 4 * LAND_KINDS; number++) {
        random_land(number % LAND_KINDS, number / LAND_KINDS);
        command.level.options |= MAP_POWER | MAP_SURGES | MAP_FLARES;
        begin_at_hour(number * 37 % 256);
        command.scenario.skill[THEM] = SKILL_HARD;
        begin_match();
        RUN_UNTIL(command.outcome == COMMAND_LOST, 20 * MINUTES);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_turrets_and_lamps_are_fed_by_day_and_night_on_the_shipped_maps),
        cmocka_unit_test(it_builds_a_plant_on_a_near_vent_and_else_mirrors),
        cmocka_unit_test(it_pays_for_its_cables_and_mends_them_after_a_surge),
        cmocka_unit_test(it_trains_tanks_with_power_and_gives_up_one_that_has_none),
        cmocka_unit_test(with_no_turrets_or_arsenals_to_build_it_leaves_a_grid_alone),
        cmocka_unit_test(it_wins_on_random_lands_with_everything_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
