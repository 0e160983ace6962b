// The reader of briefings, and what the campaign's own say.
#include "level/level.h"
#include "support/level_text.h"
#include "support/run.h"

#include <ctype.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>

enum {
    SECONDS_PER_MINUTE = 60,
    DECIMAL = 10
};

static const char TEXT[] = "; At the bridge.\n"
                           "Doctrine: The Manual says \"hold\"; it's a bridge,\n"
                           "and it has two ends...\n"
                           "\n"
                           "Supply: We can afford one.\n"
                           "Doubt: Ours?\n";

static const char MAP_ROW[] = "................\n";

static void write_map(const char *path) {
    write_text(path, until_test_ends(
                         format_text("..S....M....S...\n%s", repeated(MAP_ROW, MAP_MIN_SIZE - 1))));
}

static Briefing convert(const char *text) {
    write_text("a.briefing", text);
    assert_done("briefing a.briefing -o a.bin");
    const Bytes bytes = read_file("a.bin");
    Briefing briefing = {0};
    assert_in_range(bytes.size, 1, sizeof briefing);
    memcpy(&briefing, bytes.data, bytes.size);
    assert_int_equal(bytes.size, briefing_size(&briefing));
    return briefing;
}

static void refuse(const char *text, const char *place, const char *mend) {
    write_text("a.bin", "older");
    write_text("a.briefing", text);
    assert_refused("briefing a.briefing -o a.bin",
                   until_test_ends(format_text("a.briefing:%s", place)), mend);
}

TEST(speeches_are_wrapped_between_words) {
    const Briefing expected = {
        {3, {DRUM_DOCTRINE, DRUM_SUPPLY, DRUM_DOUBT}, {0, 2, 3, 4}},
        {"The Manual says \"hold\"; it's a bridge, and", "it has two ends...", "We can afford one.",
         "Ours?"},
    };
    const Briefing briefing = convert(TEXT);
    assert_memory_equal(&briefing, &expected, sizeof expected);
}

TEST(a_file_as_people_save_it_gives_the_same_bytes) {
    static const char *const EDITS[][2] = {
        {"; At", "\uFEFF; At"},
        {"\n", "\r\n"},
        {"\n", "\r"},
        {"\n", " \t\n  "},
        {"it's", "it’s"},
        {"\"hold\"", "“hold”"},
        {"...", "…"},
        {"two ends", "two\u00A0ends"},
        {"can ", "can  \u200B "},
        {"Supply:", "SUPPLY :"},
        {"Doubt: ", "doubt:\n"},
        {"?\n", "?"},
        {"bridge,\n", "bridge, "},
        {"Doubt", "\n\nDoubt"},
    };
    const Briefing plain = convert(TEXT);
    for (size_t i = 0; i < COUNT_OF(EDITS); i++) {
        const Briefing saved = convert(replaced(TEXT, EDITS[i][0], EDITS[i][1]));
        assert_memory_equal(&saved, &plain, sizeof plain);
    }
}

TEST(each_slip_is_named_by_line_and_column) {
    static const Slip SLIPS[] = {
        {"Supply", "Suply", "5:1: unknown speaker 'Suply'", "did you mean 'Supply'"},
        {"Supply:", "Supply", "5:1: nobody says this", "begin it with"},
        {" Ours?", "", "6:1: nothing follows 'Doubt:'", "add its words"},
        {"afford", "af城ord", "5:18: the font has no '城'", "Latin letters"},
        {"it's", "it\x92s", "2:37: this letter is not UTF-8", "save the file as UTF-8"},
        {"one.", "Nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnno", "5:65: the word has 43", "by 1"},
    };
    for (const Slip *slip = SLIPS; slip < SLIPS + COUNT_OF(SLIPS); slip++) {
        refuse(replaced(TEXT, slip->from, slip->to), slip->place, slip->mend);
    }
    refuse("; Only a comment.\n", "2:1: no drum speaks", "add 'Doubt:");
}

TEST(the_limits_are_met_exactly_and_one_more_is_named) {
    const char *speech = until_test_ends(format_text(
        "Doubt:\n%s", repeated("one two three four five six seven eight no\n", MAX_SPEECH_LINES)));
    const char *longest = repeated(speech, MAX_SPEECHES);
    const Briefing briefing = convert(longest);
    assert_int_equal(briefing_size(&briefing), sizeof briefing);
    refuse(until_test_ends(format_text("%s  so\n", longest)), "81:3: this speech takes 5 lines",
           "new 'Doubt:' paragraph");
    refuse(until_test_ends(format_text("%sSupply: No.\n", longest)),
           "81:1: a briefing holds 16 speeches", "cut one");
}

TEST(one_run_lists_every_problem) {
    write_text("a.briefing", "Dout: A.\nSupply:\n\nB.\n");
    const Run run = kohei("check a.briefing");
    assert_int_equal(run.status, 1);
    assert_int_equal(count_lines(run.errors), 3);
}

TEST(a_map_brings_the_briefing_beside_it) {
    write_map("a.map");
    assert_done("pack a.map -o bare.maps");
    const Briefing briefing = convert(TEXT);
    assert_done("pack a.map -o briefed.maps");
    const Bytes bare = read_file("bare.maps"), briefed = read_file("briefed.maps");
    assert_null(memmem(bare.data, bare.size, &briefing, briefing_size(&briefing)));
    assert_non_null(memmem(briefed.data, briefed.size, &briefing, briefing_size(&briefing)));

    assert_refused("pack a.briefing a.map -o both.maps", "a.briefing: ", "name only the map");

    write_text("a.briefing", "Dout: Ours?\n");
    assert_refused("check a.map", "a.briefing:1:1: ", "'Doubt'");
    assert_refused("pack a.map -o briefed.maps", "a.briefing:1:1: ", "'Doubt'");
}

// A number is the goal's, and a time the goal's, the limit or that of the first wave.
static void check_figures(const char *path, const char *line, const CommandScenario *scenario) {
    const long amount = scenario->goal.amount_high << 8 | scenario->goal.amount_low;
    const long limit = scenario->limit_high << 8 | scenario->limit_low;
    const long first_wave = scenario->numbers.first_wave * SECONDS_PER_LULL;
    for (char *end = NULL; (line = strpbrk(line, "0123456789")); line = end) {
        long figure = strtol(line, &end, DECIMAL);
        const bool is_time = *end == ':' && isdigit(end[1]);
        if (is_time) {
            figure = figure * SECONDS_PER_MINUTE + strtol(end + 1, &end, DECIMAL);
        }
        if (figure != amount && !(is_time && (figure == limit || figure == first_wave))) {
            fail_msg("%s: the briefing says '%s', and the map does not", path, line);
        }
    }
}

TEST(every_mission_is_argued_by_all_three_and_its_figures_are_its_map_s) {
    glob_t maps;
    assert_int_equal(glob("levels/command/campaign/*.map", 0, NULL, &maps), 0);
    for (char **path = maps.gl_pathv; *path; path++) {
        Level level;
        assert_true(level_read(*path, &level));
        const Argument *argument = &level.briefing.argument;
        for (int drum = 0; drum < DRUMS; drum++) {
            if (!memchr(argument->drum, drum, argument->speeches)) {
                fail_msg("%s: give it a briefing in which every drum speaks", *path);
            }
        }
        for (size_t i = 0; i < argument->first_line[argument->speeches]; i++) {
            char line[BRIEFING_COLUMNS + 1] = "";
            memcpy(line, level.briefing.lines[i], BRIEFING_COLUMNS);
            check_figures(*path, line, &level.scenario);
        }
    }
    globfree(&maps);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(speeches_are_wrapped_between_words),
        FOLDER_TEST(a_file_as_people_save_it_gives_the_same_bytes),
        FOLDER_TEST(each_slip_is_named_by_line_and_column),
        FOLDER_TEST(the_limits_are_met_exactly_and_one_more_is_named),
        FOLDER_TEST(one_run_lists_every_problem),
        FOLDER_TEST(a_map_brings_the_briefing_beside_it),
        cmocka_unit_test(every_mission_is_argued_by_all_three_and_its_figures_are_its_map_s),
    };
    return cmocka_run_group_tests_name("Briefings", tests, NULL, NULL);
}
