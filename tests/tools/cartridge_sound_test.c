// Listens to the cartridges in Nestopia, from power-on and by pad.
#include "support/ear.h"
#include "support/run.h"
#include "support/shipped_score.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The title would give way to the attract mode, so these wait on its page of options.
#define TO_OPTIONS "120 -\n2 U\n10 -\n2 S\n60 -\n"
#define DOWN "2 D\n10 -\n"
#define CHANGE "2 A\n40 -\n"
#define MUSIC_OFF TO_OPTIONS DOWN CHANGE "expect _options+1 1\n"
#define EFFECTS_OFF TO_OPTIONS DOWN DOWN CHANGE "expect _options+2 1\n"
#define EFFECT_SECONDS 0.15

enum {
    WAV_RATE = 24,
    WAV_HEADER_SIZE = 44,
    PRESSES = 12,
    FRAMES_A_PRESS = 47, // which is no beat of the song
};

static char *build;

static Recording record(const char *options, const char *cartridge, const char *script) {
    write_text("script.pad", script);
    const char *command = until_test_ends(format_text(
        "'%s/nestopia' %s --sound out.wav '%s/%s' script.pad", build, options, build, cartridge));
    assert_int_equal(system(command), 0);
    const Bytes wav = read_file("out.wav");
    uint32_t rate;
    memcpy(&rate, wav.data + WAV_RATE, sizeof rate);
    return (Recording){(int16_t *)(wav.data + WAV_HEADER_SIZE),
                       (wav.size - WAV_HEADER_SIZE) / sizeof(int16_t), rate};
}

// The APU thumps as it is switched on, so the recording starts a few frames later.
static void hear_title(const char *cartridge, const char *region, int number, int frames) {
    const Recording solo =
        record(until_test_ends(format_text("--solo pulse1 --region %s", region)), cartridge,
               until_test_ends(format_text("10 -\nrecord\n" TO_OPTIONS "expect _region %d\n%d -\n",
                                           number, frames)));
    const Marks marks = mark_notes(&solo, shipped_song("title"), PULSE_1);
    printf("%s %s: %zu notes, within %.1f cents and %.0f ms\n", cartridge, region, marks.notes,
           marks.worst_cents, 1000 * marks.worst_seconds);
    assert_true(marks.notes > 80 && marks.entries > 1);
    assert_true(marks.worst_cents <= MOST_CENTS);
    assert_true(marks.worst_seconds <= MOST_SECONDS_OFF);
}

TEST(the_title_is_in_tune_and_in_time_on_ntsc) {
    hear_title("kohei.nes", "ntsc", 0, 40 * 60);
}

TEST(the_title_is_in_tune_and_in_time_on_pal) {
    hear_title("kohei-compo.nes", "pal", 1, 40 * 50);
}

TEST(the_title_is_in_tune_and_in_time_on_dendy) {
    hear_title("kohei.nes", "dendy", 2, 40 * 50);
}

// Taps this button again and again, or nothing if it is '-'.
static Recording record_presses(const char *opening, char button) {
    Bytes script = {0};
    bytes_print(&script, "%srecord\n", opening);
    for (int i = 0; i < PRESSES; i++) {
        bytes_print(&script, "2 %c\n%d -\n", button, FRAMES_A_PRESS - 2);
    }
    bytes_push(&script, '\0');
    return record("", "kohei.nes", until_test_ends(script.data));
}

// The presses whose sound stands out from the same moment of the song without them.
static int count_heard(const Recording *pressed, const Recording *left_alone) {
    int heard = 0;
    for (int i = 0; i < PRESSES; i++) {
        const double start = (double)pressed->count / pressed->rate * i / PRESSES;
        const Spectrum with = peak_spectrum(pressed, start, start + EFFECT_SECONDS);
        const Spectrum without = peak_spectrum(left_alone, start, start + EFFECT_SECONDS);
        heard += prominence(&with, &without) >= LEAST_PROMINENCE;
    }
    return heard;
}

TEST(an_effect_is_heard_over_the_music_and_neither_clips) {
    const Recording music = record_presses(TO_OPTIONS, '-');
    const Recording both = record_presses(TO_OPTIONS, 'D');
    assert_true(longest_silence(&music) <= LONGEST_SILENCE);
    assert_true(peak_level(&both) <= HIGHEST_PEAK);
    assert_int_equal(count_heard(&both, &music), PRESSES);
}

TEST(with_effects_off_the_music_is_all_that_is_heard) {
    const Recording music = record_presses(EFFECTS_OFF, '-');
    const Recording pressed = record_presses(EFFECTS_OFF, 'D');
    assert_true(longest_silence(&music) <= LONGEST_SILENCE);
    assert_int_equal(count_heard(&pressed, &music), 0);
}

TEST(with_music_off_the_effects_are_all_that_is_heard) {
    const Recording nothing = record_presses(MUSIC_OFF, '-');
    const Recording pressed = record_presses(MUSIC_OFF, 'D');
    assert_true(longest_silence(&nothing) > 0.99 * (double)nothing.count / nothing.rate);
    assert_int_equal(count_heard(&pressed, &nothing), PRESSES);
}

int main(void) {
    char *relative = built_file(".");
    build = realpath(relative, NULL);
    free(relative);
    shipped_score(); // before the tests leave for their folders
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(the_title_is_in_tune_and_in_time_on_ntsc),
        FOLDER_TEST(the_title_is_in_tune_and_in_time_on_pal),
        FOLDER_TEST(the_title_is_in_tune_and_in_time_on_dendy),
        FOLDER_TEST(an_effect_is_heard_over_the_music_and_neither_clips),
        FOLDER_TEST(with_effects_off_the_music_is_all_that_is_heard),
        FOLDER_TEST(with_music_off_the_effects_are_all_that_is_heard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
