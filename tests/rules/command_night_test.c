// Sight at night, and light.
#include "rules/command/map.h"
#include "rules/command/sun/sun.h"
#include "support/command_match.h"

#define SETTLING (6 * SECONDS)

static void night_meadow(void) {
    meadow();
    command.level.options = 0;
    begin_at_hour(HOUR_NIGHT);
}

static bool has_cell(const uint8_t *plane, int side, int x, int y) {
    return plane[FOG_BYTE(side, x, y)] & FOG_MASK(x);
}

static bool sees(int side, int x, int y) {
    return has_cell(command.fog.sight, side, x, y);
}

static bool is_lit(int x, int y) {
    return has_cell(command.fields.room.lent.light, 0, x, y);
}

static int count_seen_in_middle(void) {
    int count = 0;
    for (int cell = 0; cell < 16 * 16; cell++) {
        count += sees(US, 8 + cell % 16, 8 + cell / 16);
    }
    return count;
}

TEST(sight_is_shorter_at_night) {
    meadow();
    command.level.options = 0;
    begin_at_hour(HOUR_DUSK);
    place_units(US, UNIT_SPEARMAN, 1, 16, 16);
    begin_match();
    assert_int_equal(count_seen_in_middle(), 88);
    RUN_UNTIL(IS_NIGHT, 60 * SECONDS);
    run_ticks(2 * SECONDS);
    assert_int_equal(count_seen_in_middle(), 6 * 6);
    assert_true(sees(US, 14, 14) && sees(US, 19, 19));
    RUN_UNTIL(!IS_NIGHT, 90 * SECONDS);
    run_ticks(2 * SECONDS);
    assert_int_equal(count_seen_in_middle(), 88);
}

TEST(light_bends_round_a_corner_and_stops_at_a_wall) {
    night_meadow();
    place_building(US, BUILDING_LAMP, 16, 16);
    lay_terrain(TERRAIN_ROCK, 18, 10, 1, 7);
    lay_terrain(TERRAIN_WATER, 12, 16, 3, 1);
    begin_match();
    assert_true(is_lit(18, 15));
    assert_true(is_lit(19, 16) && sees(US, 19, 16)); // five steps, by way of 18,17
    assert_false(is_lit(19, 15));                    // four as the crow flies
    assert_true(is_lit(11, 16));
    assert_false(is_lit(10, 16));
    assert_true(sees(US, 20, 17));
    assert_false(sees(US, 20, 16));
    assert_false(sees(THEM, 16, 16));
}

TEST(anybodys_light_shows_what_is_within_a_days_sight) {
    night_meadow();
    place_building(THEM, BUILDING_LAMP, 20, 16);
    place_units(US, UNIT_WORKER, 1, 14, 16);
    begin_match();
    assert_true(sees(US, 19, 16));
    assert_false(sees(US, 20, 16));
    assert_false(sees(THEM, 14, 16));
}

static void shine(int steps[MAP_SIZE][MAP_SIZE], int x, int y, int left, bool is_source) {
    if (x < 0 || y < 0 || x >= MAP_SIZE || y >= MAP_SIZE || steps[y][x] > left) {
        return;
    }
    steps[y][x] = left + 1;
    const int kind = cell_at(x, y) & CELL_KIND_MASK;
    if (left && (is_source || !kind || kind == TERRAIN_WATER || kind == TERRAIN_VENT)) {
        shine(steps, x + 1, y, left - 1, false);
        shine(steps, x - 1, y, left - 1, false);
        shine(steps, x, y + 1, left - 1, false);
        shine(steps, x, y - 1, left - 1, false);
    }
}

TEST(the_light_is_every_cell_within_five_steps_of_a_lamp) {
    for (unsigned seed = 0; seed < 200; seed++) {
        seed_picks(seed);
        night_meadow();
        for (int patch = 0; patch < 200; patch++) {
            const int x = pick_below(MAP_SIZE), y = 3 + pick_below(26);
            lay_terrain(1 + pick_below(TERRAIN_KINDS - 1), x, y, 1, 1);
        }
        for (int lamp = 0; lamp < 8; lamp++) {
            const int x = pick_below(MAP_SIZE), y = pick_below(MAP_SIZE);
            place_building(lamp % 2, BUILDING_LAMP, x, y);
        }
        begin_match();
        int steps[MAP_SIZE][MAP_SIZE] = {0};
        for (int slot = 0; slot < BUILDING_SLOTS; slot++) {
            if (BUILDING_KIND(slot) == BUILDING_LAMP) {
                shine(steps, BUILDING_LEFT(slot), BUILDING_TOP(slot), LIGHT_REACH, true);
            }
        }
        for (int cell = 0; cell < MAP_CELLS; cell++) {
            const int x = cell % MAP_SIZE, y = cell / MAP_SIZE;
            assert_int_equal(is_lit(x, y), steps[y][x] > 0);
        }
    }
}

TEST(light_follows_the_walls_and_the_power_without_a_flicker) {
    night_meadow();
    command.level.options |= MAP_POWER;
    place_building(US, BUILDING_BATTERY, 14, 16);
    lay_cable(15, 16, 1, 1);
    place_building(US, BUILDING_LAMP, 16, 16);
    begin_match();
    assert_true(is_lit(21, 16));
    assert_accepted(order_place(BUILDING_WALL, 18, 16));
    while (ticks_run < SETTLING) {
        run_slices(1);
        assert_true(is_lit(16, 20) && sees(US, 16, 20));
    }
    assert_false(is_lit(21, 16));
    assert_accepted(order_at(ORDER_CUT, 15, 16));
    run_ticks(SETTLING);
    assert_false(is_lit(16, 16) || sees(US, 16, 20));
}

TEST(a_mine_shines_while_it_is_worked) {
    night_meadow();
    place_building(US, BUILDING_MINE, 6, 1);
    place_units(US, UNIT_WORKER, 2, 4, 2);
    begin_match();
    assert_false(is_lit(6, 1));
    assert_accepted(order_at(ORDER_HARVEST, 6, 1));
    RUN_UNTIL(is_lit(7, 7), SETTLING);
    assert_true(is_lit(12, 2) && !is_lit(13, 2) && !is_lit(7, 8));
    while (ticks_run < 40 * SECONDS) {
        run_ticks(1);
        assert_true(is_lit(7, 7));
    }
    assert_accepted(order_at(ORDER_MOVE, 4, 8));
    RUN_UNTIL(!is_lit(7, 7), 12 * SECONDS);
}

TEST(a_turret_outranges_the_dark_only_by_lamplight) {
    for (int has_lamp = 0; has_lamp < 2; has_lamp++) {
        night_meadow();
        place_building(US, BUILDING_TURRET, 17, 16);
        place_building(US, has_lamp ? BUILDING_LAMP : BUILDING_BANNER, 17, 17);
        place_units(THEM, UNIT_CENTIPEDE, 1, 20, 16);
        begin_match();
        run_ticks(SETTLING);
        assert_int_equal(events_seen[COMMAND_EVENT_STRIKE] > 0, has_lamp);
    }
}

TEST(one_in_the_dark_shoots_one_in_the_light_who_then_comes_for_him) {
    night_meadow();
    place_units(US, UNIT_RIFLEMAN, 1, 17, 16);
    place_units(THEM, UNIT_RIFLEMAN, 1, 20, 16);
    place_building(THEM, BUILDING_LAMP, 24, 16);
    lay_terrain(TERRAIN_ROCK, 19, 14, 1, 2);
    begin_match();
    assert_true(sees(US, 20, 16));
    assert_false(sees(THEM, 17, 16));
    RUN_UNTIL(HEALTH(FIRST_ENEMY) < command_units[UNIT_RIFLEMAN].health, 2 * SECONDS);
    assert_int_equal(HEALTH(0), command_units[UNIT_RIFLEMAN].health);
    RUN_UNTIL(HEALTH(0) < command_units[UNIT_RIFLEMAN].health, 4 * SECONDS);
    assert_true(sees(THEM, CELL_OF(command.pieces.x[0]), CELL_OF(command.pieces.y[0])));
}

TEST(nobody_strikes_what_his_side_cannot_see) {
    int strikes = 0;

    for (unsigned seed = 0; seed < 12; seed++) {
        seed_picks(seed);
        random_map();
        electrify_at_random();
        command.level.options &= ~MAP_NO_FOG;
        begin_match();
        while (ticks_run < 90 * SECONDS && !command.outcome) {
            if (!pick_below(40)) {
                order_at_random();
            }
            uint8_t read = command.events.written;
            run_slices(1);
            for (; command.sun.dark && read != command.events.written; read++) {
                const int at = read % COMMAND_EVENT_RING, hit = command.events.detail[at];
                if (command.events.kind[at] == COMMAND_EVENT_STRIKE) {
                    strikes++;
                    assert_true(sees(SIDE_OF(command.events.piece[at]),
                                     CELL_OF(command.pieces.x[hit]),
                                     CELL_OF(command.pieces.y[hit])));
                }
            }
        }
    }
    assert_true(strikes > 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sight_is_shorter_at_night),
        cmocka_unit_test(light_bends_round_a_corner_and_stops_at_a_wall),
        cmocka_unit_test(anybodys_light_shows_what_is_within_a_days_sight),
        cmocka_unit_test(the_light_is_every_cell_within_five_steps_of_a_lamp),
        cmocka_unit_test(light_follows_the_walls_and_the_power_without_a_flicker),
        cmocka_unit_test(a_mine_shines_while_it_is_worked),
        cmocka_unit_test(a_turret_outranges_the_dark_only_by_lamplight),
        cmocka_unit_test(one_in_the_dark_shoots_one_in_the_light_who_then_comes_for_him),
        cmocka_unit_test(nobody_strikes_what_his_side_cannot_see),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
