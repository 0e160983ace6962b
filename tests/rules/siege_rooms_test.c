// Every room in levels/siege against its replay in tests/replays/siege.
#include "rules/siege_scene.h"

#include "level/level.h"

#include <glob.h>
#include <limits.h>
#include <stdio.h>

static void play_replay(const char *room_path) {
    // From the top bit of the pad down.
    static const char letters[] = "ABsSUDLR";
    const char *name = strrchr(room_path, '/') + 1;
    char path[PATH_MAX], line[LINE_MAX], buttons[sizeof letters];
    snprintf(path, sizeof path, "tests/replays/siege/%.*s.pad", (int)strcspn(name, "."), name);
    FILE *file = fopen(path, "r");
    if (!file)
        fail_msg("%s has no replay %s", room_path, path);
    while (fgets(line, sizeof line, file)) {
        if (line[0] == ';')
            continue;
        int steps;
        unsigned pad = 0;
        assert_int_equal(sscanf(line, "%d %8s", &steps, buttons), 2);
        for (int bit = 0; letters[bit]; bit++)
            if (strchr(buttons, letters[bit]))
                pad |= BUTTON_A >> bit;
        hold(pad, steps);
    }
    fclose(file);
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

static void check_idling(const char *path) {
    hold(0, 30 * SECOND);
    if (siege.phase != PHASE_PLAYING || heard[EVENT_SHUDDER] || siege.next_change)
        fail_msg("%s changes by itself", path);
}

TEST(doing_nothing_neither_wins_nor_loses_and_nothing_falls) {
    in_each_room(check_idling);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_replay_wins_its_room_at_par),
        cmocka_unit_test(doing_nothing_neither_wins_nor_loses_and_nothing_falls),
    };
    return cmocka_run_group_tests_name("Siege rooms", tests, NULL, NULL);
}
