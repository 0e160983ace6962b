// The cartridge reads levels/story as it stands, so every file must be in just the shape it
// expects.
#include "rules/progress/progress.h"
#include "screens/campaign/panel.h"
#include "support/run.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    PAGE_LINES = 3 // two of words, then an empty one
};

static void check_story(const char *path) {
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    char *line = NULL;
    size_t size = 0;
    int number = 0;
    while (getline(&line, &size, file) > 0) {
        int length = 0;
        while (line[length] >= ' ' && line[length] <= '~')
            length++;
        number++;
        if (line[length] != '\n')
            fail_msg("%s:%d:%d: use plain ASCII, and end with a newline", path, number, length + 1);
        if (length > PANEL_COLUMNS)
            fail_msg("%s:%d: shorten the line to %d characters", path, number, PANEL_COLUMNS);
        if ((length == 0) != (number % PAGE_LINES == 0))
            fail_msg("%s:%d: a page is two lines, and an empty line parts pages", path, number);
    }
    if ((number + 1) % PAGE_LINES != 0)
        fail_msg("%s: end with a page's second line", path);
    free(line);
    fclose(file);
}

TEST(every_page_is_two_lines_that_fit_the_panel) {
    glob_t stories;
    assert_int_equal(glob("levels/story/*.txt", 0, NULL, &stories), 0);
    for (size_t index = 0; index < stories.gl_pathc; index++)
        check_story(stories.gl_pathv[index]);
    globfree(&stories);
}

TEST(the_save_has_a_place_for_every_room) {
    glob_t rooms;
    assert_int_equal(glob("levels/siege/*.room", 0, NULL, &rooms), 0);
    assert_in_range(rooms.gl_pathc, 1, PROGRESS_ROOM_LIMIT);
    globfree(&rooms);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_page_is_two_lines_that_fit_the_panel),
        cmocka_unit_test(the_save_has_a_place_for_every_room),
    };
    return cmocka_run_group_tests_name("Story", tests, NULL, NULL);
}
