// Every mission of the campaign can be won at a person's pace, rewards what it teaches, and does
// not win itself.
#include "support/mission_plans.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

enum {
    BRISK = 2, // seconds to an order
    STEADY = 4,
    SLOW = 6,
    SEED_STRIDE = 37,
    LONGEST_WIN = 12 * 60,
    LONG_WAIT = 20 * 60,
};

static const char *name_of(const char *path) {
    static char name[FILENAME_MAX];
    const char *file = strrchr(path, '/') + 1;
    snprintf(name, sizeof name, "%.*s", (int)strcspn(file, "."), file);
    return name;
}

static CommandOutcome play(const char *path, Plan plan, int pace, int seed_number, int seconds) {
    load_map(path);
    command.level.seed += seed_number * SEED_STRIDE;
    return play_plan(plan, pace, seconds);
}

static void assert_won(const char *path, Plan plan, int pace, int seed_number) {
    if (play(path, plan, pace, seed_number, LONGEST_WIN) != COMMAND_WON) {
        fail_msg("not won after %d s, with seed %d and an order every %d s", COMMAND_SECONDS,
                 command.level.seed, pace);
    }
    if (command.scenario.goal.kind != GOAL_CONQUER && command.sides.keep[THEM] == NO_PIECE) {
        fail_msg("won by conquest, and not by its goal");
    }
}

static void do_nothing(void) {
}

static void check_mission(void **state) {
    const char *path = *state;
    const MissionPlans *plans = mission_plans(name_of(path));
    if (!plans) {
        fail_msg("it has no plan; add one to tests/support/mission_plans.c");
        return;
    }
    assert_won(path, plans->sound, BRISK, 1);
    assert_won(path, plans->sound, SLOW, 2);
    assert_won(path, plans->sound, STEADY, 0);
    const int men_lost = command.tallies.units_lost[US], seconds = COMMAND_SECONDS;

    if (plans->naive && play(path, plans->naive, STEADY, 0, LONGEST_WIN) == COMMAND_WON &&
        command.tallies.units_lost[US] <= men_lost && COMMAND_SECONDS < seconds * 3 / 2) {
        fail_msg("the naive plan wins too, at no more cost in men or time");
    }
    assert_int_not_equal(play(path, do_nothing, STEADY, 0, LONG_WAIT), COMMAND_WON);
}

int main(void) {
    glob_t missions;
    if (glob("levels/command/campaign/*.map", 0, NULL, &missions)) {
        fputs("no missions in levels/command/campaign\n", stderr);
        return EXIT_FAILURE;
    }
    struct CMUnitTest tests[missions.gl_pathc];
    for (size_t i = 0; i < missions.gl_pathc; i++) {
        char *path = missions.gl_pathv[i];
        tests[i] = (struct CMUnitTest){.name = path, check_mission, .initial_state = path};
    }
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    globfree(&missions);
    return failures;
}
