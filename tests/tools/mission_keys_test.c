// The keys that make a map a mission: goal, protect, limit, opponent and step.
#include "level/level.h"
#include "rules/command/command.h"
#include "support/level_text.h"
#include "support/run.h"

#include <string.h>

// Line 1 is for the key under test. The grid is 18x16.
static const char MAP[] = "KEY\n"
                          "starts: fixed\n"
                          "place: 1 mystic 4,4\n"
                          "place: 2 arsenal 10,10\n"
                          "S.................\n"
                          "..................\n"
                          "..................\n"
                          "......M...........\n"
                          "..................\n"
                          "..................\n"
                          "..................\n"
                          "..................\n"
                          "..................\n"
                          "..................\n"
                          "..................\n"
                          "..................\n"
                          "..................\n"
                          "..............S...\n"
                          "..................\n"
                          "..................\n";

#define ANYWHERE 0, 0, MAP_SIZE - 1, MAP_SIZE - 1
#define A_BUILDING(kind) (PLACE_BUILDING + (kind))

static const Level *with(const char *lines) {
    static Level level;
    write_text("in.map", replaced(MAP, "KEY", lines));
    assert_true(level_read("in.map", &level));
    return &level;
}

static const LessonStep *steps_of(const Level *level) {
    return (const LessonStep *)level->lesson;
}

static const char *words_of(const Level *level, size_t number) {
    const LessonStep *step = steps_of(level) + number;
    return (const char *)level->lesson + (step->words_high << 8 | step->words_low);
}

TEST(a_plain_map_has_no_scenario_and_no_lesson) {
    const Level *level = with("");
    assert_memory_equal(&level->scenario, &(CommandScenario){0}, sizeof(CommandScenario));
    assert_int_equal(level->lesson_size, 0);
}

TEST(each_goal_is_read_and_may_also_end_a_step) {
    static const struct {
        const char *text;
        CommandGoal goal;
    } GOALS[] = {
        {"destroy", {.kind = GOAL_CONQUER}},
        {"gold 500", {.kind = GOAL_GOLD, .amount_low = 244, .amount_high = 1}},
        {"Wood 101", {.kind = GOAL_WOOD, .amount_low = 101}},
        {"hold 3600", {.kind = GOAL_HOLD, .amount_low = 16, .amount_high = 14}},
        {"defeat 12", {.kind = GOAL_DEFEAT, .amount_low = 12}},
        {"raze arsenal", {.kind = GOAL_RAZE, .what = BUILDING_ARSENAL}},
        {"muster 5 any", {GOAL_MUSTER, UNIT_NONE, 5, 0, ANYWHERE}},
        {"muster 1 mystic 5,2 17,15", {GOAL_MUSTER, UNIT_MYSTIC, 1, 0, 5, 2, 17, 15}},
        {"build 2 pit 1,2 3,4", {GOAL_BUILD, BUILDING_GEM_PIT, 2, 0, 1, 2, 3, 4}},
    };
    for (size_t i = 0; i < COUNT_OF(GOALS); i++) {
        const char *text = GOALS[i].text;
        const Level *level =
            with(until_test_ends(format_text("goal: %s\nstep: %s at keep: Go", text, text)));
        assert_memory_equal(&level->scenario.goal, &GOALS[i].goal, sizeof(CommandGoal));
        assert_memory_equal(&steps_of(level)->until, &GOALS[i].goal, sizeof(CommandGoal));
    }
}

TEST(a_ward_and_a_limit_are_read) {
    const CommandScenario *scenario = &with("protect: mystic\nlimit: 600")->scenario;
    assert_int_equal(scenario->ward, UNIT_MYSTIC);
    assert_int_equal(scenario->limit_high << 8 | scenario->limit_low, 600);
}

TEST(an_opponent_is_a_difficulty_with_any_numbers_changed) {
    assert_int_equal(with("opponent: hard")->scenario.skill[1], SKILL_HARD);
    const CommandScenario *scenario =
        &with("opponent: normal, wave 3, first 41, cooldown 40, garrison")->scenario;
    OpponentNumbers numbers = opponent_skills[SKILL_NORMAL - SKILL_EASY];
    numbers.wave = 3;
    numbers.first_wave = 11; // rounded up
    numbers.cooldown = 10;
    numbers.holds_posts = 1;
    assert_int_equal(scenario->skill[0], SKILL_IDLE);
    assert_int_equal(scenario->skill[1], SKILL_OWN);
    assert_memory_equal(&scenario->numbers, &numbers, sizeof numbers);
}

TEST(a_lesson_is_its_steps_an_end_and_their_words) {
    const Level *level = with("step: picked 2 worker at worker: Look at this: one; two\n"
                              "step: picked keep at enemy: b\n"
                              "step: menu spearman at barracks: c\n"
                              "step: placing house at 17,15: d\n"
                              "step: site 2 house: e\n"
                              "step: mining 3 AT mine: f\n"
                              "step: cutting 1: g\n"
                              "step: men 6: h\n"
                              "step: chart: i\n"
                              "step: powered 3: j\n"
                              "step: silenced 4: k\n"
                              "step: wait 9:K\u014Dhei");
    static const uint8_t WANTED[][4] = {
        {UNTIL_PICKED, UNIT_WORKER, 2, UNIT_WORKER},
        {UNTIL_PICKED, A_BUILDING(BUILDING_KEEP), 0, ARROW_AT_ENEMY},
        {UNTIL_MENU, UNIT_SPEARMAN, 0, A_BUILDING(BUILDING_BARRACKS)},
        {UNTIL_PLACING, A_BUILDING(BUILDING_HOUSE), 0, ARROW_AT_CELL},
        {UNTIL_SITE, A_BUILDING(BUILDING_HOUSE), 2, ARROW_NONE},
        {UNTIL_MINING, 0, 3, A_BUILDING(BUILDING_MINE)},
        {UNTIL_CUTTING, 0, 1, ARROW_NONE},
        {UNTIL_MEN, 0, 6, ARROW_NONE},
        {UNTIL_CHART, 0, 0, ARROW_NONE},
        {UNTIL_POWERED, 0, 3, ARROW_NONE},
        {UNTIL_SILENCED, 0, 4, ARROW_NONE},
        {UNTIL_WAIT, 0, 9, ARROW_NONE},
        {UNTIL_END, 0, 0, ARROW_NONE},
    };
    const LessonStep *steps = steps_of(level);
    for (size_t i = 0; i < COUNT_OF(WANTED); i++) {
        const CommandGoal *until = &steps[i].until;
        const uint8_t got[] = {until->kind, until->what, until->amount_low, steps[i].arrow};
        assert_memory_equal(got, WANTED[i], sizeof got);
    }
    assert_int_equal(steps[3].arrow_x, 17);
    assert_int_equal(steps[3].arrow_y, 15);
    assert_string_equal(words_of(level, 0), "Look at this: one; two");
    assert_string_equal(words_of(level, 11), "Kohei");
    assert_ptr_equal(words_of(level, 11) + sizeof "Kohei", level->lesson + level->lesson_size);
}

TEST(the_longest_lesson_fits) {
    const char *words = repeated("x", LESSON_WORDS_LIMIT);
    const char *line = until_test_ends(format_text("step: chart: %s\n", words));
    const Level *level = with(repeated(line, LESSON_MAX_STEPS));
    assert_string_equal(words_of(level, LESSON_MAX_STEPS - 1), words);
    assert_int_equal(steps_of(level)[LESSON_MAX_STEPS].until.kind, UNTIL_END);
}

TEST(slips_in_a_scenario_are_refused) {
    static const Slip SLIPS[] = {
        {"KEY", "goal: win", "1:7: unknown goal 'win'", "destroy, gold, wood, hold"},
        {"KEY", "goal: gold", "1:11: the amount is missing", "'goal: gold 500'"},
        {"KEY", "goal: hold 0", "1:12: the amount cannot be '0'", "from 1 to 3600"},
        {"KEY", "goal: raze mine", "1:12: unknown building 'mine'", "keep, house"},
        {"KEY", "goal: muster 9 any 3,3 18,4", "1:24: the right column", "from 3 to 17"},
        {"KEY", "goal: muster 9 any 3,3 4,2", "1:26: the bottom row", "from 3 to 15"},
        {"KEY", "goal: destroy keep", "1:15: 'keep' is one word too many", "goal: "},
        {"KEY", "protect: keep", "1:10: unknown unit 'keep'", "worker, spearman"},
        {"KEY", "limit: 3601", "1:8: the number of seconds", "from 1 to 3600"},
        {"KEY", "opponent: cruel", "1:11: unknown difficulty", "easy, normal, hard"},
        {"KEY", "opponent: easy, waves 3", "1:17: unknown number 'waves'", "wave, first"},
        {"KEY", "opponent: easy, wave 33", "1:22: the wave cannot be", "from 0 to 32"},
    };
    assert_slips_refused("in.map", MAP, SLIPS, COUNT_OF(SLIPS));
}

TEST(a_match_that_is_decided_at_the_start_is_refused) {
    static const Slip SLIPS[] = {
        {"KEY", "goal: gold 100", "1:7: the goal is met at the start", "has 100 already"},
        {"KEY", "goal: wood 300\nstore: 1 wood 400", "1:7: the goal is met", "has 400 already"},
        {"KEY", "goal: muster 3 worker", "1:7: the goal is met", "has 3 already"},
        {"KEY", "goal: muster 1 mystic 4,4 4,4", "1:7: the goal is met", "ask for more"},
        {"KEY", "goal: raze turret", "1:7: the goal is met", "no turret; place one"},
        {"KEY", "protect: tank", "1:10: the match is lost", "no steam tank; place one"},
        {"KEY", "limit: 59\ngoal: hold 60", "1:8: time runs out", "remove the limit"},
    };
    assert_slips_refused("in.map", MAP, SLIPS, COUNT_OF(SLIPS));
    with("limit: 60\ngoal: hold 60");
}

TEST(checking_a_goal_leaves_a_match_alone) {
    memset(&command, 0x5A, sizeof command);
    const CommandState before = command;
    with("goal: gold 500");
    assert_memory_equal(&command, &before, sizeof command);
}

TEST(slips_in_a_lesson_are_refused) {
    const char *long_words = until_test_ends(format_text("step: chart: %s", repeated("x", 62)));
    const Slip slips[] = {
        {"KEY", "step: chart", "1:12: the step has no words", "'step: gold 150 at mine: "},
        {"KEY", "step: chart:", "1:13: the step has no words", "write it like"},
        {"KEY", "step: : Go", "1:7: the condition is missing", "write it like"},
        {"KEY", "step: dig 3: Go", "1:7: unknown condition 'dig'", "build, mining, cutting"},
        {"KEY", "step: mining: Go", "1:13: the amount is missing", "'step: mining 3 at mine"},
        {"KEY", "step: chart 2: Go", "1:13: '2' is one word too many", "'step: chart: "},
        {"KEY", "step: wait 121: Go", "1:12: the number of seconds", "from 1 to 120"},
        {"KEY", "step: site 1 keep: Go", "1:14: unknown building 'keep'", "house, barracks"},
        {"KEY", "step: chart at: Go", "1:15: the arrow's target is missing", "at mine"},
        {"KEY", "step: chart at moon: Go", "1:16: unknown arrow's target", "enemy, keep"},
        {"KEY", "step: chart at 18,0: Go", "1:16: the column cannot be", "from 0 to 17"},
        {"KEY", "step: chart at mine 2: Go", "1:21: '2' is one word too many", "at mine"},
        {"KEY", "step: menu house: Go", "1:7: this step leads up to nothing", "with a deed"},
        {"KEY", long_words, "1:74: the step has 62 letters", "shorten it by 2"},
        {"KEY", repeated("step: chart: Go\n", LESSON_MAX_STEPS + 2), "33:7: a lesson holds 32",
         "remove"},
    };
    assert_slips_refused("in.map", MAP, slips, COUNT_OF(slips));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(a_plain_map_has_no_scenario_and_no_lesson),
        FOLDER_TEST(each_goal_is_read_and_may_also_end_a_step),
        FOLDER_TEST(a_ward_and_a_limit_are_read),
        FOLDER_TEST(an_opponent_is_a_difficulty_with_any_numbers_changed),
        FOLDER_TEST(a_lesson_is_its_steps_an_end_and_their_words),
        FOLDER_TEST(the_longest_lesson_fits),
        FOLDER_TEST(slips_in_a_scenario_are_refused),
        FOLDER_TEST(a_match_that_is_decided_at_the_start_is_refused),
        FOLDER_TEST(checking_a_goal_leaves_a_match_alone),
        FOLDER_TEST(slips_in_a_lesson_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
