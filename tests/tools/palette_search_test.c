#include "image/palette_search.h"
#include "support/canvas.h"
#include "support/run.h"

enum {
    COLOURS = 14, // one more than can be shown
    MOST_BLOCKS = 240,
};

// Tries every palette for every block.
static bool brute_force_from(ColourSet palettes[4], const ColourSet *blocks, size_t count) {
    bool found = count == 0;
    for (size_t group = 0; group < 4 && !found; group++) {
        const ColourSet before = palettes[group];
        palettes[group] |= *blocks;
        found = count_colours(palettes[group]) <= 4 &&
                brute_force_from(palettes, blocks + 1, count - 1);
        palettes[group] = before;
    }
    return found;
}

static bool brute_force(const ColourSet *blocks, size_t count) {
    bool found = false;
    for (size_t colour = 0; colour < COLOURS && !found; colour++) {
        const ColourSet backdrop = only_colour(colour);
        found =
            brute_force_from((ColourSet[]){backdrop, backdrop, backdrop, backdrop}, blocks, count);
    }
    return found;
}

static PaletteNeeds needs_of(const ColourSet *blocks, size_t count) {
    PaletteNeeds needs = {blocks, count, {0}, COLOURS};
    for (uint8_t colour = 0; colour < COLOURS; colour++) {
        needs.backdrops[colour] = colour;
    }
    return needs;
}

// Checks that the palettes are legal, and returns how many blocks they leave out.
static size_t count_left_out(const Palettes *found, const ColourSet *blocks, size_t count) {
    for (size_t group = 0; group < 4; group++) {
        assert_true(count_colours(found->palettes[group] | only_colour(found->backdrop)) <= 4);
    }
    size_t left_out = 0;
    for (size_t i = 0; i < count; i++) {
        left_out += palette_holding(found, blocks[i]) == 4;
    }
    return left_out;
}

static ColourSet random_colours(uint32_t *seed, size_t draws, size_t range) {
    ColourSet set = 0;
    while (draws--) {
        set |= only_colour(random_below(seed, range));
    }
    return set;
}

static void assert_blames_no_block_that_fits(const ColourSet *blocks, size_t count) {
    const PaletteNeeds needs = needs_of(blocks, count);
    const Palettes best = find_best_palettes(&needs);
    assert_true(count_left_out(&best, blocks, count) > 0);
    ColourSet kept[MOST_BLOCKS];
    size_t kept_count = 0;
    for (size_t i = 0; i < count; i++) {
        if (palette_holding(&best, blocks[i]) < 4) {
            kept[++kept_count] = blocks[i];
        }
    }
    for (size_t i = 0; i < count; i++) {
        kept[0] = blocks[i];
        assert_true(palette_holding(&best, blocks[i]) < 4 || !brute_force(kept, kept_count + 1));
    }
}

TEST(the_search_agrees_with_brute_force) {
    uint32_t seed = 1;
    size_t outcomes[2] = {0};
    for (size_t round = 0; round < 1500; round++) {
        ColourSet blocks[MOST_BLOCKS];
        const size_t count = 5 + random_below(&seed, 7);
        const size_t range = 7 + random_below(&seed, COLOURS - 6);
        for (size_t i = 0; i < count; i++) {
            blocks[i] = random_colours(&seed, 1 + random_below(&seed, 4), range);
        }
        const PaletteNeeds needs = needs_of(blocks, count);
        Palettes found;
        const bool exists = brute_force(blocks, count);
        assert_int_equal(find_palettes(&needs, &found), exists);
        if (exists) {
            assert_int_equal(count_left_out(&found, blocks, count), 0);
        } else if (round % 8 == 0) {
            assert_blames_no_block_that_fits(blocks, count);
        }
        outcomes[exists]++;
    }
    assert_true(outcomes[false] > 300 && outcomes[true] > 300);
}

// Every block is some of one of four palettes, which overlap by chance.
static void fill_legal_screen(uint32_t *seed, ColourSet blocks[MOST_BLOCKS]) {
    const ColourSet backdrop = random_colours(seed, 1, COLOURS);
    ColourSet palettes[4];
    for (size_t group = 0; group < 4; group++) {
        for (palettes[group] = backdrop; count_colours(palettes[group]) < 4;) {
            palettes[group] |= random_colours(seed, 1, COLOURS);
        }
    }
    for (size_t i = 0; i < MOST_BLOCKS; i++) {
        blocks[i] = palettes[random_below(seed, 4)] & random_below(seed, 1 << COLOURS);
    }
}

TEST(overlapping_palettes_are_found_in_any_order) {
    uint32_t seed = 2;
    for (size_t round = 0; round < 500; round++) {
        ColourSet blocks[MOST_BLOCKS];
        fill_legal_screen(&seed, blocks);
        const PaletteNeeds needs = needs_of(blocks, 10 + round % (MOST_BLOCKS - 10));
        Palettes found;
        assert_true(find_palettes(&needs, &found));
        assert_int_equal(count_left_out(&found, blocks, needs.block_count), 0);
    }
}

TEST(one_slip_is_blamed_on_one_block) {
    uint32_t seed = 3;
    for (size_t round = 0; round < 200; round++) {
        ColourSet blocks[MOST_BLOCKS];
        fill_legal_screen(&seed, blocks);
        blocks[0] = random_colours(&seed, 3, COLOURS);
        const PaletteNeeds needs = needs_of(blocks, 60);
        const Palettes best = find_best_palettes(&needs);
        assert_true(count_left_out(&best, blocks, needs.block_count) <= 1);
    }
}

// Lone colours come first and could go anywhere. What cannot be done comes last: a ring of
// thirteen pairs, of which the backdrop takes two and each palette two more.
TEST(a_refusal_does_not_try_every_order) {
    ColourSet blocks[26];
    for (size_t i = 0; i < 13; i++) {
        blocks[i] = only_colour(i);
        blocks[13 + i] = only_colour(i) | only_colour((i + 1) % 13);
    }
    const PaletteNeeds needs = needs_of(blocks, 26);
    Palettes found;
    assert_false(find_palettes(&needs, &found));
    found = find_best_palettes(&needs);
    assert_int_equal(count_left_out(&found, blocks, 26), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_search_agrees_with_brute_force),
        cmocka_unit_test(overlapping_palettes_are_found_in_any_order),
        cmocka_unit_test(one_slip_is_blamed_on_one_block),
        cmocka_unit_test(a_refusal_does_not_try_every_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
