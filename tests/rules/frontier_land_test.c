// Frontier's land: how it is sown, how it opens, and that it is the same on return.
#include "support/pioneer.h"

#include <stdlib.h>
#include <string.h>

#define SURVEYED 256 // cells each way
#define FIRST_SURVEYED (HOME - SURVEYED / 2)
#define TUNNEL 1000

static int mines_round(int x, int y) {
    int mines = 0;
    for (int way = 0; way < DIRECTIONS; way++) {
        mines += is_mined(x + direction_x[way], y + direction_y[way]);
    }
    return mines;
}

static Reading read_land(int x, int y) {
    focus = (Point){MIDDLE_OF(x - window_left()), MIDDLE_OF(y - window_top())};
    frontier_read();
    return reading;
}

TEST(a_sixth_of_the_land_is_mined_and_it_has_every_biome) {
    for (unsigned seed = 0; seed < 4; seed++) {
        int mines = 0, biomes[BIOMES] = {0}, terrains[TERRAIN_KINDS] = {0};
        begin_expedition(seed * 21911);
        for (int cell = 0; cell < SURVEYED * SURVEYED; cell++) {
            const int x = FIRST_SURVEYED + cell % SURVEYED, y = FIRST_SURVEYED + cell / SURVEYED;
            const Terrain terrain = terrain_under(x, y);
            mines += is_mined(x, y);
            biomes[biome_at(x, y)]++;
            terrains[terrain]++;
            assert_true(terrain == TERRAIN_GRASS || (!is_mined(x, y) && !mines_round(x, y)));
        }
        printf("# mines: %.1f%%\n", 100.0 * mines / (SURVEYED * SURVEYED));
        assert_in_range(1000 * mines / (SURVEYED * SURVEYED), 160, 180);
        for (int biome = 0; biome < BIOMES; biome++) {
            assert_true(biomes[biome] > SURVEYED * SURVEYED / 10);
        }
        for (int terrain = TERRAIN_ROCK; terrain <= TERRAIN_VENT; terrain++) {
            assert_true(terrains[terrain] > 10);
        }
    }
}

// Saves hold only what was changed, so the land of a seed may never change.
TEST(a_seed_gives_the_land_that_it_always_has) {
    uint32_t hash = 0;
    begin_expedition(1868);
    for (int cell = 0; cell < 96 * 96; cell++) {
        const int x = HOME - 48 + cell % 96, y = HOME - 48 + cell / 96;
        hash = hash * 31 + is_mined(x, y) + 2 * terrain_under(x, y) + 16 * biome_at(x, y);
    }
    assert_int_equal(hash, 0x2FF1BAD0);
}

TEST(the_start_is_safe_and_seeds_differ) {
    uint8_t last_mines[PLANE_BYTES_IN_ALL] = {0};
    for (unsigned seed = 0; seed < 200; seed++) {
        begin_expedition(seed * 257 + seed % 2);
        run_frontier(SECONDS);
        assert_int_equal(FRONTIER_EVENTS_SEEN(FRONTIER_EVENT_BLAST), 0);
        assert_int_equal(count_units(US, UNIT_WORKER), START_DEFUSERS);
        assert_int_equal(piece_at(HOME - window_left(), HOME - window_top()),
                         command.sides.keep[US]);
        assert_memory_not_equal(last_mines, PLANE_MINES, sizeof last_mines);
        memcpy(last_mines, PLANE_MINES, sizeof last_mines);
    }
}

TEST(only_cells_next_to_opened_land_can_be_opened_or_flagged) {
    begin_expedition(1);
    int x = HOME;
    while (!is_covered(x, HOME) || !is_covered(x, HOME - 1) || !is_covered(x, HOME + 1)) {
        x++;
    }
    assert_int_equal(order_on_land(ORDER_OPEN, x + 2, HOME), REFUSAL_OUT_OF_REACH);
    assert_int_equal(order_on_land(ORDER_FLAG, x + 2, HOME), REFUSAL_OUT_OF_REACH);
    assert_int_equal(order_on_land(ORDER_FLAG, HOME - 1, HOME), REFUSAL_ALREADY_OPEN);
    assert_accepted(order_on_land(ORDER_FLAG, x, HOME));
    assert_int_equal(order_on_land(ORDER_OPEN, x, HOME), REFUSAL_FLAGGED);
}

// Wherever the window was when they were opened, and in whichever chunks.
static void check_numbers_and_zeros(void) {
    for (int y = window_top() + 1; y < window_top() + MAP_SIZE - 1; y++) {
        for (int x = window_left() + 1; x < window_left() + MAP_SIZE - 1; x++) {
            const Reading seen = read_land(x, y);
            const int chunk = FOG_BYTE(0, x - window_left(), y - window_top()) / CHUNK_SIZE;
            assert_int_equal(seen.mines, mines_round(x, y));
            if (!is_covered(x, y) && !is_mined(x, y) && !seen.mines &&
                FRONTIER.chunks.entry[chunk] != CHUNK_SETTLED) {
                assert_int_equal(seen.unknown, 0);
            }
        }
    }
}

TEST(numbers_agree_across_every_border_and_zeros_ripple_over_them) {
    for (int way = 0; way < SIDE_DIRECTIONS; way++) {
        begin_expedition(way);
        for (int leg = 0; leg < 10; leg++) {
            tunnel(HOME + leg * 8 * direction_x[way], HOME + leg * 8 * direction_y[way], way, 8);
            check_numbers_and_zeros();
        }
        assert_true(FRONTIER_EVENTS_SEEN(FRONTIER_EVENT_RIPPLE) > 0);
    }
}

// A number with both mines and safe cells still covered round it.
static bool find_open_question(int *x, int *y) {
    for (*y = window_top() + 2; *y < window_top() + MAP_SIZE - 2; ++*y) {
        for (*x = window_left() + 2; *x < window_left() + MAP_SIZE - 2; ++*x) {
            const Reading seen = read_land(*x, *y);
            if (!is_covered(*x, *y) && seen.mines && seen.unknown > seen.mines + 1) {
                return true;
            }
        }
    }
    return false;
}

static void flag_round(int x, int y, bool mined, int count) {
    for (int way = 0; way < DIRECTIONS && count; way++) {
        const int at_x = x + direction_x[way], at_y = y + direction_y[way];
        if (is_covered(at_x, at_y) && is_mined(at_x, at_y) == mined) {
            assert_accepted(order_on_land(ORDER_FLAG, at_x, at_y));
            count--;
        }
    }
}

TEST(a_satisfied_number_opens_its_neighbours) {
    int x, y;
    begin_expedition(2);
    assert_true(find_open_question(&x, &y));
    assert_int_equal(order_on_land(ORDER_OPEN, x, y), REFUSAL_TOO_FEW_FLAGS);
    flag_round(x, y, true, DIRECTIONS);
    flag_round(x, y, false, 1);
    assert_int_equal(order_on_land(ORDER_OPEN, x, y), REFUSAL_TOO_MANY_FLAGS);
    flag_round(x, y, false, 1);
    assert_accepted(order_on_land(ORDER_OPEN, x, y));
    let_land_settle();
    assert_int_equal(read_land(x, y).unknown, 0);
    assert_int_equal(FRONTIER_EVENTS_SEEN(FRONTIER_EVENT_BLAST), 0);
    assert_int_equal(order_on_land(ORDER_OPEN, x, y), REFUSAL_NOTHING_TO_OPEN);
}

TEST(a_number_satisfied_by_false_flags_sets_off_its_mines) {
    int x, y;
    begin_expedition(2);
    assert_true(find_open_question(&x, &y));
    flag_round(x, y, false, mines_round(x, y));
    assert_accepted(order_on_land(ORDER_OPEN, x, y));
    let_land_settle();
    assert_int_equal(FRONTIER_EVENTS_SEEN(FRONTIER_EVENT_BLAST), mines_round(x, y));
}

typedef struct {
    uint8_t terrain, number;
    bool is_mined;
} Glimpse;

static Glimpse glimpse(int x, int y) {
    look_at(x, y);
    assert_false(is_covered(x, y));
    const uint8_t cell = cell_of_land(x, y), number = read_land(x, y).mines;
    const int at = FOG_BYTE(0, x - window_left(), y - window_top());
    return (Glimpse){cell & CELL_IS_BUILDING ? TERRAIN_GRASS : cell & CELL_TERRAIN_MASK, number,
                     PLANE_MINES[at] & FOG_MASK(x)};
}

TEST(four_long_tunnels_fit_the_save_and_are_the_same_on_return) {
    static Glimpse seen[SIDE_DIRECTIONS][TUNNEL + 1];
    begin_expedition(3);
    for (int way = 0; way < SIDE_DIRECTIONS; way++) {
        for (int far = 1; far <= TUNNEL; far++) {
            const int x = HOME + far * direction_x[way], y = HOME + far * direction_y[way];
            assert_accepted(clear_cell(x, y));
            seen[way][far] = glimpse(x, y);
        }
        look_at(HOME, HOME);
    }
    printf("# four tunnels take %d blocks\n", LEDGER.blocks);
    save_expedition();
    resume_expedition();
    for (int way = 0; way < SIDE_DIRECTIONS; way++) {
        for (int far = TUNNEL; far; far--) {
            const Glimpse now =
                glimpse(HOME + far * direction_x[way], HOME + far * direction_y[way]);
            assert_memory_equal(&now, &seen[way][far], sizeof now);
        }
    }
    assert_int_equal(FRONTIER_EVENTS_SEEN(FRONTIER_EVENT_FULL), 0);
}

TEST(ten_thousand_cleared_cells_fit_the_save) {
    enum {
        PATCH = 16,
        PATCHES = 7,
        FIRST = HOME - 3 - PATCHES / 2 * PATCH
    };
    begin_expedition(4);
    // Ring by ring, so that each patch touches one that is done.
    for (int ring = 0; ring < PATCHES - 1; ring++) {
        for (int patch = 0; patch < PATCHES * PATCHES; patch++) {
            const int across = patch % PATCHES, down = patch / PATCHES;
            if (abs(across - PATCHES / 2) + abs(down - PATCHES / 2) == ring) {
                clear_land(FIRST + across * PATCH, FIRST + down * PATCH, PATCH, PATCH);
            }
        }
    }
    printf("# %d cells, %d mines and %d camps take %d blocks and %d things\n",
           count_of(EXPEDITION.cleared), count_of(EXPEDITION.defused), EXPEDITION.camps,
           LEDGER.blocks, LEDGER.things);
    assert_true(count_of(EXPEDITION.cleared) >= 10000);
    assert_int_equal(FRONTIER_EVENTS_SEEN(FRONTIER_EVENT_FULL), 0);
    save_expedition();
    const Expedition before = EXPEDITION;
    resume_expedition();
    assert_memory_equal(before.score, EXPEDITION.score, COUNT_DIGITS);
    int saved = 0;
    for (int cell = 0; cell < PATCHES * PATCH * PATCHES * PATCH; cell++) {
        saved +=
            is_saved_as_opened(FIRST + cell % (PATCHES * PATCH), FIRST + cell / (PATCHES * PATCH));
    }
    assert_true(saved >= 10000);
}

TEST(a_full_ledger_says_so_and_loses_nothing) {
    begin_expedition(5);
    const int west = tunnel(HOME, HOME, SHIFT_LEFT, 3000);
    travel_to(HOME, HOME);
    const int north = tunnel(HOME, HOME, SHIFT_UP, 4000);
    assert_int_equal(west, 3000);
    assert_in_range(north, 1000, 3999);
    assert_int_equal(clear_cell(HOME, HOME - north - 1), REFUSAL_LAND_FULL);

    // Land that it already has can still be worked and built on.
    travel_to(HOME, HOME);
    assert_int_equal(tunnel(HOME, HOME, SHIFT_RIGHT, 12), 12);
    assert_int_not_equal(settle_near(BUILDING_TENT, HOME, HOME), NO_PIECE);
    save_expedition();
    resume_expedition();
    for (int far = 0; far <= MAX(west, north); far++) {
        assert_true(far > west || is_saved_as_opened(HOME - far, HOME));
        assert_true(far > north || is_saved_as_opened(HOME, HOME - far));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sixth_of_the_land_is_mined_and_it_has_every_biome),
        cmocka_unit_test(a_seed_gives_the_land_that_it_always_has),
        cmocka_unit_test(the_start_is_safe_and_seeds_differ),
        cmocka_unit_test(only_cells_next_to_opened_land_can_be_opened_or_flagged),
        cmocka_unit_test(numbers_agree_across_every_border_and_zeros_ripple_over_them),
        cmocka_unit_test(a_satisfied_number_opens_its_neighbours),
        cmocka_unit_test(a_number_satisfied_by_false_flags_sets_off_its_mines),
        cmocka_unit_test(four_long_tunnels_fit_the_save_and_are_the_same_on_return),
        cmocka_unit_test(ten_thousand_cleared_cells_fit_the_save),
        cmocka_unit_test(a_full_ledger_says_so_and_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
