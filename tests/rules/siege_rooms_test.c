// Every room in levels/siege against its replay in tests/replays/siege.
#include "rules/siege_scene.h"
#include "rules/siege_undo.h"

#include "level/level.h"
#include "play/replay_file.h"
#include "rules/siege/journal.h"
#include "rules/siege/stash.h"

#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    LEAST_UNDO = 8,
    WHOLE_SOLUTION = INT_MAX
};

static void play_replay(const char *room_path) {
    const char *name = strrchr(room_path, '/') + 1;
    char path[PATH_MAX];
    snprintf(path, sizeof path, "tests/replays/siege/%.*s.pad", (int)strcspn(name, "."), name);
    Bytes pads = {0};
    assert_true(replay_read(path, &pads));
    for (size_t step = 0; step < pads.size; step++) {
        const uint8_t pad = pads.data[step];
        if (pad & BUTTON_SELECT && pad & ~siege.held & LEFT)
            fail_msg("%s asks for undo at step %zu", path, step);
        hold(pad, 1);
    }
    free(pads.data);
}

static void in_each_room(void (*check)(const char *path)) {
    glob_t rooms;
    assert_int_equal(glob("levels/siege/*.room", 0, NULL, &rooms), 0);
    for (size_t i = 0; i < rooms.gl_pathc; i++) {
        Level level = {0};
        assert_true(level_read(rooms.gl_pathv[i], &level));
        siege.room = level.room;
        start_scene();
        check(rooms.gl_pathv[i]);
    }
    globfree(&rooms);
}

static void check_replay(const char *path) {
    play_replay(path);
    if (siege.phase != PHASE_WON || siege.actions != siege.room.par)
        fail_msg("%s: phase %d after %d actions", path, siege.phase, siege.actions);
}

TEST(each_replay_wins_its_room_at_par) {
    in_each_room(check_replay);
}

// Returns how many entries the journal could take back after the whole solution.
static int unwind_replay(const char *path, uint8_t rows) {
    const SiegeState fresh = siege;
    journal_begin(rows);
    play_replay(path);
    int undone = 0;
    while (undo())
        undone++;
    if (siege.actions + siege.prizes_held == 0)
        undone = WHOLE_SOLUTION;
    siege = fresh;
    return undone;
}

static void check_undo(const char *path) {
    if (unwind_replay(path, STASH_RAM_ROWS) != WHOLE_SOLUTION)
        fail_msg("%s: undo does not reach the start", path);
    if (unwind_replay(path, STASH_NAMETABLE_ROWS) < LEAST_UNDO)
        fail_msg("%s: undo is too short on the competition board", path);
}

TEST(undo_reaches_through_each_solution_or_eight_steps_without_ram) {
    in_each_room(check_undo);
}

// Defenders may set things going, but the player has time to look.
static void check_idling(const char *path) {
    hold(0, 2 * SECOND);
    if (siege.phase != PHASE_PLAYING)
        fail_msg("%s is over at once", path);
    hold(0, 30 * SECOND);
    if (siege.phase == PHASE_WON)
        fail_msg("%s wins itself", path);
}

static void check_standing(const char *path) {
    siege.room.defender_count = 0;
    start_scene();
    hold(0, 2 * SECOND);
    if (siege.phase != PHASE_PLAYING || heard[EVENT_SHUDDER] || siege.next_change)
        fail_msg("%s changes by itself", path);
}

static void check_posts(const char *path) {
    for (int i = 0; i < siege.room.defender_count; i++) {
        const int post = siege.room.defender_cell[i];
        const int below = post + SIEGE_COLUMNS;
        if (siege.room.defender_kind[i] != DEFENDER_TENGU && below < SIEGE_CELLS &&
            !(siege_cell_flags[SIEGE_KIND(siege.room.cells[below])] & CELL_IS_FOOTING))
            fail_msg("%s: the defender at %d,%d has no floor", path, SIEGE_COLUMN(post),
                     SIEGE_ROW(post));
    }
}

TEST(every_defender_but_the_tengu_starts_on_a_floor) {
    in_each_room(check_posts);
}

TEST(doing_nothing_neither_wins_nor_loses_at_once) {
    in_each_room(check_idling);
}

TEST(nothing_falls_by_itself) {
    in_each_room(check_standing);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_replay_wins_its_room_at_par),
        cmocka_unit_test(undo_reaches_through_each_solution_or_eight_steps_without_ram),
        cmocka_unit_test(every_defender_but_the_tengu_starts_on_a_floor),
        cmocka_unit_test(doing_nothing_neither_wins_nor_loses_at_once),
        cmocka_unit_test(nothing_falls_by_itself),
    };
    return cmocka_run_group_tests_name("Siege rooms", tests, NULL, NULL);
}
