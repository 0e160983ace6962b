// Random edits to the game's own levels: each result is sound, or has a problem at a real place.
#include "io/input.h"
#include "level/map_text.h"
#include "level/room_text.h"
#include "rules/command/command.h"
#include "rules/command/tuning.h"
#include "support/canvas.h"
#include "support/run.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

enum {
    ROUNDS = 1000,
    MOST_EDITS = 6
};

static void edit(char *text, uint32_t *seed) {
    static const char TYPED[] = ".#%@EGSM:;, \n\r019-a\xC3";
    const size_t at = random_below(seed, strlen(text));
    if (random_below(seed, 4) == 0) {
        memmove(text + at, text + at + 1, strlen(text + at));
    } else {
        text[at] = TYPED[random_below(seed, strlen(TYPED))];
    }
}

// The rules leave out whatever does not fit, so an accepted map must lose nothing to them.
static void assert_all_is_placed(const CommandLevel *map) {
    size_t units = MIN(map->start_count, COMMAND_SIDES) * (size_t)START_WORKERS;
    command.level = *map;
    command_start();
    for (size_t i = 0; i < map->placement_count; i++) {
        const Placement *placement = &map->placements[i];
        if (placement->what & PLACE_BUILDING) {
            assert_true(command.level.cells[placement->y * MAP_SIZE + placement->x] &
                        CELL_IS_BUILDING);
        } else if ((placement->what & PLACE_KIND_MASK) < PLACE_SETTINGS) {
            units++;
        }
    }
    assert_int_equal(command.live_units, units);
    for (size_t side = 0; side < COMMAND_SIDES; side++) {
        assert_int_not_equal(command.sides.keep[side], NO_PIECE);
    }
}

static void assert_sound(const Level *level) {
    if (level->kind == LEVEL_MAP) {
        assert_all_is_placed(&level->map);
        return;
    }
    assert_in_range(level->room.start, 0, SIEGE_CELLS - 1);
    assert_int_equal(level->room.cells[level->room.start], CELL_AIR);
    assert_non_null(memchr(level->room.cells, CELL_EXIT, SIEGE_CELLS));
}

static void try_edits(const char *path, uint32_t seed) {
    char *text = input_read_text(path);
    assert_non_null(text);
    // Seed 0 is the level as it is shipped.
    for (size_t edits = seed ? 1 + seed % MOST_EDITS : 0; edits > 0; edits--) {
        edit(text, &seed);
    }
    Level level;
    memset(&level, 0, sizeof level);
    Problems problems = {0};
    (has_extension(path, ".room") ? read_room_text : read_map_text)(text, &level, &problems);
    assert_true(seed != 0 || problems.count == 0);
    if (problems.count == 0) {
        assert_sound(&level);
    }
    for (size_t i = 0; i < MIN(problems.count, MAX_LISTED_PROBLEMS); i++) {
        assert_in_range(problems.listed[i].place.line, 1, count_lines(text) + MOST_EDITS + 1);
        assert_contains(problems.listed[i].message, "; ");
        free(problems.listed[i].message);
    }
    free(text);
}

TEST(edited_levels_are_sound_or_refused) {
    glob_t levels;
    assert_int_equal(glob("levels/*/*.{room,map}", GLOB_BRACE, NULL, &levels), 0);
    for (size_t i = 0; i < levels.gl_pathc; i++) {
        for (uint32_t seed = 0; seed < ROUNDS; seed++) {
            try_edits(levels.gl_pathv[i], seed);
        }
    }
    globfree(&levels);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(edited_levels_are_sound_or_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
