// The draft's rules, and its record.
#include "rules/command/command.h"
#include "rules/workshop/map/export.h"
#include "rules/workshop/map/record.h"
#include "support/unit_test.h"

#include "level/level.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

#define SEEDS 200

static unsigned seed;

static uint8_t below(int count) {
    return (uint8_t)(rand_r(&seed) % count);
}

static uint8_t any_thing(uint8_t units_in_four) {
    const uint8_t side = below(2) ? PLACE_SECOND_SIDE : 0;
    const uint8_t building = below(DRAFT_BUILDING_KINDS);
    if (below(4) < units_in_four || building == BUILDING_WALL) {
        return (uint8_t)(IS_THING | side | (1 + below(UNIT_KINDS - 1)));
    }
    const uint8_t thing = IS_THING | PLACE_BUILDING | building;
    return thing == THING_START || thing == THING_MINE ? thing : thing | side;
}

// Edits as a player might: from a few strokes to enough to meet every limit.
static void scribble(unsigned first_seed) {
    seed = first_seed;
    map_draft_clear();
    map_draft.settings.width = MAP_MIN_SIZE + below(MAP_SIZE - MAP_MIN_SIZE + 1);
    map_draft.settings.height = MAP_MIN_SIZE + below(MAP_SIZE - MAP_MIN_SIZE + 1);
    map_draft.settings.options = below(4);
    map_draft.settings.skill = below(SKILL_OWN);
    for (unsigned strokes = first_seed * first_seed % 3000; strokes; strokes--) {
        const uint8_t x = below(MAP_SIZE), y = below(MAP_SIZE), thing = any_thing(first_seed % 4);
        uint8_t *cell = map_draft_cell(x, y);
        if (*cell & IS_THING) {
            map_draft_take(x, y);
        } else if (*cell < TERRAIN_KINDS && below(2)) {
            *cell = below(TERRAIN_KINDS);
        } else if (!map_draft_excess(thing) && !map_draft_obstacle(thing, x, y)) {
            map_draft_put(thing, x, y);
        }
    }
}

static void assert_draft_is(const MapDraft *expected) {
    const size_t starts = expected->tallies[TALLY_STARTS];
    assert_memory_equal(&map_draft.settings, &expected->settings, sizeof expected->settings);
    assert_memory_equal(map_draft.cells, expected->cells, MAP_CELLS);
    assert_memory_equal(map_draft.tallies, expected->tallies, TALLIES);
    assert_memory_equal(map_draft.start_x, expected->start_x, starts);
    assert_memory_equal(map_draft.start_y, expected->start_y, starts);
}

// Reading counts afresh, so this also shows that erasing keeps the tallies true.
static void any_draft_comes_back_from_its_record(void **state) {
    (void)state;
    bool was_full[TALLY_KEEPS] = {false};
    for (unsigned trial = 0; trial < SEEDS; trial++) {
        scribble(trial);
        const MapDraft drawn = map_draft;
        uint8_t body[MAP_RECORD_BYTES];
        map_record_write(body);
        assert_true(map_record_read(body));
        assert_draft_is(&drawn);
        for (size_t tally = 0; tally < TALLY_KEEPS; tally++) {
            was_full[tally] |= drawn.tallies[tally] == map_draft_limits[tally];
        }
    }
    for (size_t tally = 0; tally < TALLY_KEEPS; tally++) {
        assert_true(was_full[tally]);
    }
}

// Starts a match on the draft, and counts what it really holds.
static void assert_all_takes_the_field(void) {
    uint8_t found[TALLIES] = {0};
    map_export(&command.level);
    command_start();
    for (uint8_t piece = 0; piece < FIRST_WALL_PIECE; piece++) {
        if (command.pieces.kind[piece]) {
            const uint8_t side = piece_side(piece);
            found[side == NO_SIDE     ? TALLY_MINES
                  : piece < MAX_UNITS ? TALLY_UNITS + side
                                      : TALLY_BUILDINGS + side]++;
        }
    }
    assert_memory_equal(found + TALLY_MINES, map_draft.tallies + TALLY_MINES,
                        TALLY_PLACEMENTS - TALLY_MINES);
    assert_int_not_equal(command.sides.keep[0], NO_PIECE);
    assert_int_not_equal(command.sides.keep[1], NO_PIECE);
}

static void a_flawless_draft_loses_nothing_in_a_match(void **state) {
    (void)state;
    unsigned played = 0;
    for (unsigned trial = 0; trial < SEEDS; trial++) {
        scribble(trial);
        if (!map_draft_flaw()) {
            assert_all_takes_the_field();
            played++;
        }
    }
    assert_in_range(played, SEEDS / 4, SEEDS - 1);
}

static void damaged_bytes_are_refused_or_keep_the_rules(void **state) {
    (void)state;
    unsigned accepted = 0, trials = 0;
    uint8_t *body = malloc(MAP_RECORD_BYTES);
    for (unsigned trial = 0; trial < SEEDS; trial++) {
        uint8_t sound[MAP_RECORD_BYTES];
        scribble(trial);
        map_record_write(sound);
        for (int slip = 0; slip < 20; slip++, trials++) {
            memcpy(body, sound, sizeof sound);
            body[slip < 4 ? below(sizeof(DraftSettings)) : (size_t)rand_r(&seed) % sizeof sound] ^=
                slip % 2 ? (uint8_t)(1 << below(8)) : below(256);
            if (map_record_read(body)) {
                accepted++;
                if (!map_draft_flaw()) {
                    assert_all_takes_the_field();
                }
            }
        }
    }
    assert_in_range(accepted, trials / 10, trials - trials / 10);
    for (int fill = 0; fill <= UINT8_MAX; fill++) {
        memset(body, fill, MAP_RECORD_BYTES);
        assert_false(map_record_read(body));
    }
    free(body);
}

static int by_bytes(const void *one, const void *other) {
    return memcmp(one, other, sizeof(Placement));
}

static void sort_placements(CommandLevel *map) {
    qsort(map->placements, map->placement_count, sizeof(Placement), by_bytes);
}

static void every_shipped_map_fits_but_for_the_order_of_its_lines(void **state) {
    (void)state;
    glob_t found;
    assert_int_equal(glob("levels/command/{,campaign/}*.map", GLOB_BRACE, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        static Level level;
        CommandLevel copy;
        uint8_t body[MAP_RECORD_BYTES], skill;
        assert_true(level_read(found.gl_pathv[i], &level));
        if (map_record_obstacle(&level.map)) {
            assert_true(level.map.options & (MAP_SUN | MAP_POWER));
            continue;
        }
        map_record_pack(&level.map, SKILL_NORMAL, body);
        assert_true(map_record_unpack(body, &copy, &skill));
        assert_int_equal(map_draft_flaw(), FAULT_NONE);
        assert_int_equal(skill, SKILL_NORMAL);
        sort_placements(&level.map);
        sort_placements(&copy);
        assert_memory_equal(&copy, &level.map, sizeof copy);
    }
    globfree(&found);
}

static void flaws_are_named(void **state) {
    (void)state;
    map_draft_clear();
    assert_int_equal(map_draft_flaw(), FAULT_NO_KEEP);
    map_draft_put(THING_START, 30, 30);
    assert_int_equal(map_draft_flaw(), FAULT_NO_KEEP + 1);
    map_draft_put(IS_THING | PLACE_BUILDING | PLACE_SECOND_SIDE | BUILDING_KEEP, 28, 30);
    memset(map_draft_cell(29, 29), TERRAIN_WATER, 2);
    assert_int_equal(map_draft_flaw(), FAULT_NONE);
    map_draft_put(IS_THING | UNIT_TANK, 31, 29);
    assert_int_equal(map_draft_flaw(), FAULT_HEMMED_IN);
    assert_int_equal(map_draft.fault_x, 30);
    assert_int_equal(map_draft.fault_y, 30);
}

static void a_start_needs_room_in_its_side_for_its_workers(void **state) {
    (void)state;
    map_draft_clear();
    for (uint8_t x = 0; x <= UNITS_PER_SIDE - START_WORKERS; x++) {
        assert_int_equal(map_draft_excess(THING_START), FAULT_NONE);
        map_draft_put(IS_THING | UNIT_SPEARMAN, x, 0);
    }
    assert_int_equal(map_draft_excess(THING_START), FAULT_FULL + TALLY_UNITS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_draft_comes_back_from_its_record),
        cmocka_unit_test(a_flawless_draft_loses_nothing_in_a_match),
        cmocka_unit_test(damaged_bytes_are_refused_or_keep_the_rules),
        cmocka_unit_test(every_shipped_map_fits_but_for_the_order_of_its_lines),
        cmocka_unit_test(flaws_are_named),
        cmocka_unit_test(a_start_needs_room_in_its_side_for_its_workers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
