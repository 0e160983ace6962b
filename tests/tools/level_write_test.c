// A level written as text reads back as the same level.
#include "level/level_write.h"
#include "level/map_text.h"
#include "level/room_text.h"
#include "support/level_text.h"
#include "support/run.h"

#include <glob.h>
#include <stdlib.h>

static Level from_text(LevelKind kind, const char *text) {
    Level level = {0};
    Problems problems = {0};
    (kind == LEVEL_ROOM ? read_room_text : read_map_text)(text, &level, &problems);
    assert_true(problems_report(&problems, "text"));
    return level;
}

static void assert_survives(const Level *level) {
    Bytes text = {0};
    level_write_text(level, &text);
    bytes_push(&text, '\0');
    Level again = from_text(level->kind, (const char *)text.data);
    again.briefing = level->briefing;
    assert_memory_equal(&again, level, sizeof again);
    free(text.data);
}

TEST(every_shipped_level_survives) {
    glob_t found;
    assert_int_equal(glob("levels/{*/*.room,*/*.map,*/*/*.map}", GLOB_BRACE, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        Level level;
        assert_true(level_read(found.gl_pathv[i], &level));
        assert_survives(&level);
    }
    globfree(&found);
}

TEST(so_does_what_no_shipped_map_has) {
    static const char *const SETTINGS[] = {
        "",
        "fog: off\nopponent: idle\nstore: 2 mana 200\nplace: 1 pit 5,5\nstore: 1 wood 9999",
        "opponent: hard, garrison, first 1020\ngoal: build 2 pump 0,0 3,15\nlimit: 3600",
        "opponent: hard\ngoal: wood 300\nname: ; & <\"",
        "step: picked 2 any at enemy: a: b\nstep: site 1 wall at 0,0: ;\nstep: destroy at pit: c",
    };
    for (size_t i = 0; i < COUNT_OF(SETTINGS); i++) {
        const Level level = from_text(
            LEVEL_MAP, until_test_ends(format_text("%s\nS..W.Y.V..M...S.\n%s", SETTINGS[i],
                                                   repeated("................\n", 15))));
        assert_survives(&level);
    }
}

TEST(a_room_is_not_written_as_a_map) {
    write_text("a.room", until_test_ends(format_text("%s@E..............\n",
                                                     repeated("................\n", 12))));
    assert_done("level a.room -o b.room");
    assert_same_files("a.room", "b.room");
    assert_refused("level a.room -o b.map", "b.map: the level is a room", "in .room");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shipped_level_survives),
        FOLDER_TEST(so_does_what_no_shipped_map_has),
        FOLDER_TEST(a_room_is_not_written_as_a_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
