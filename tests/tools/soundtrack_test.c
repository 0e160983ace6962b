// Listens to every song and effect of kohei.nsf, as Game Music Emu plays it.
#include "io/input.h"
#include "support/ear.h"
#include "support/run.h"
#include "support/shipped_score.h"

#include <ctype.h>
#include <gme/gme.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#define PAST_THE_LOOP 3.0 // seconds
#define LEAD_IN 0.5
#define BACKGROUND_SECONDS 30.0
#define ONLY(channel) (1 << (channel))
#define EVERY_CHANNEL (ONLY(CHANNEL_COUNT) - 1)

// Places in an NSF's header.
enum {
    TRACK_COUNT = 0x06,
    ADDRESSES = 0x08,
    ADDRESSES_SIZE = 6,
    REGIONS = 0x7A,
    PROGRAM_SIZE = 0x7D,
    HEADER_SIZE = 0x80,
};

enum {
    PAL_ONLY = 1,
    EITHER_REGION = 2,
    // The player rounds its samples a cycle to 16 bits, which at this rate bends neither region.
    RATE = 43204,
};

static Bytes nsf;
static Music_Emu *ntsc, *pal;
static Music_Emu *tagged; // for the names and lengths alone

static Music_Emu *open_player(const Bytes *file) {
    Music_Emu *player;
    assert_null(gme_open_data(file->data, (long)file->size, &player, RATE));
    assert_null(gme_warning(player));
    gme_ignore_silence(player, true);
    return player;
}

// Given a choice of regions, the player always takes NTSC.
static Music_Emu *open_pal_player(void) {
    assert_int_equal(nsf.data[REGIONS], EITHER_REGION);
    nsf.data[REGIONS] = PAL_ONLY;
    Music_Emu *player = open_player(&nsf);
    nsf.data[REGIONS] = EITHER_REGION;
    return player;
}

// The player reads tags only from an NSFe, which is the same parts in chunks.
static Music_Emu *open_as_nsfe(void) {
    const uint8_t *size = nsf.data + PROGRAM_SIZE;
    const uint8_t info_heading[] = {10, 0, 0, 0, 'I', 'N', 'F', 'O'};
    const uint8_t info_ending[] = {EITHER_REGION, 0, nsf.data[TRACK_COUNT], 0};
    const uint8_t data_heading[] = {size[0], size[1], size[2], 0, 'D', 'A', 'T', 'A'};
    Bytes file = {0};
    bytes_print(&file, "NSFE");
    bytes_append(&file, info_heading, sizeof info_heading);
    bytes_append(&file, nsf.data + ADDRESSES, ADDRESSES_SIZE);
    bytes_append(&file, info_ending, sizeof info_ending);
    bytes_append(&file, data_heading, sizeof data_heading);
    bytes_append(&file, nsf.data + HEADER_SIZE, nsf.size - HEADER_SIZE);
    Music_Emu *player = open_player(&file);
    free(file.data);
    assert_int_equal(gme_track_count(player), shipped_score()->song_count);
    gme_clear_playlist(player);
    return player;
}

static int open_players(__attribute__((unused)) void **state) {
    char *path = built_file("kohei.nsf");
    assert_true(input_read(path, MAX_TEXT_BYTES, &nsf));
    free(path);
    ntsc = open_player(&nsf);
    pal = open_pal_player();
    tagged = open_as_nsfe();
    return 0;
}

static int close_players(__attribute__((unused)) void **state) {
    gme_delete(ntsc);
    gme_delete(pal);
    gme_delete(tagged);
    return 0;
}

static bool is_titled(int track, const char *name) {
    gme_info_t *info;
    assert_null(gme_track_info(tagged, &info, track));
    size_t i = 0;
    while (name[i] && tolower(info->song[i]) == (name[i] == '-' ? ' ' : name[i])) {
        i++;
    }
    const bool is_same = !name[i] && !info->song[i];
    gme_free_info(info);
    return is_same;
}

// By its tag, so a track under the wrong name plays the wrong notes.
static int track_of(const Block *block) {
    int track = block->kind == SONG ? 0 : (int)shipped_score()->song_count;
    while (!is_titled(track, block->name->text)) {
        track++;
    }
    return track;
}

static Recording record(Music_Emu *player, const Block *block, int channels, double seconds) {
    Recording recording = {.count = (size_t)(seconds * RATE), .rate = RATE};
    recording.samples = allocate(2 * recording.count, sizeof(int16_t));
    gme_mute_voices(player, ~channels);
    assert_null(gme_start_track(player, track_of(block)));
    assert_null(gme_play(player, 2 * (int)recording.count, recording.samples));
    assert_null(gme_warning(player));
    for (size_t i = 0; i < recording.count; i++) {
        recording.samples[i] = recording.samples[2 * i];
    }
    return recording;
}

static double seconds_of(const Song *song) {
    return song_seconds(song, song->intro_length + song->loop_length) +
           (song->loop_length ? PAST_THE_LOOP : 0);
}

static Marks mark(Music_Emu *player, const Song *song) {
    const Recording solo = record(player, song->block, ONLY(PULSE_1), seconds_of(song) + LEAD_IN);
    const Marks marks = mark_notes(&solo, song, PULSE_1);
    free(solo.samples);
    return marks;
}

static void hear_every_melody(Music_Emu *player, const char *region) {
    const Score *score = shipped_score();
    Marks all = {0};
    for (const Song *song = score->songs; song < score->songs + score->song_count; song++) {
        const Marks marks = mark(player, song);
        if (!marks.notes || (song->loop_length && !marks.entries) ||
            marks.worst_cents > MOST_CENTS || marks.worst_seconds > MOST_SECONDS_OFF) {
            fail_msg("%s: of %zu notes, that at %.2f s is off by %.1f cents; of %zu entries, one "
                     "is off by %.3f s",
                     song->block->name->text, marks.notes, marks.worst_cents_at, marks.worst_cents,
                     marks.entries, marks.worst_seconds);
        }
        all.notes += marks.notes;
        all.worst_cents = MAX(all.worst_cents, marks.worst_cents);
        all.worst_seconds = MAX(all.worst_seconds, marks.worst_seconds);
    }
    printf("soundtrack %s: %zu notes, within %.1f cents and %.0f ms\n", region, all.notes,
           all.worst_cents, 1000 * all.worst_seconds);
}

TEST(every_melody_is_in_tune_and_in_time_on_ntsc) {
    hear_every_melody(ntsc, "ntsc");
}

TEST(every_melody_is_in_tune_and_in_time_on_pal) {
    hear_every_melody(pal, "pal");
}

TEST(no_song_stops_or_clips) {
    const Score *score = shipped_score();
    double silence = 0, peak = 0;
    for (const Song *song = score->songs; song < score->songs + score->song_count; song++) {
        const Recording mix = record(ntsc, song->block, EVERY_CHANNEL, seconds_of(song));
        silence = MAX(silence, longest_silence(&mix));
        peak = MAX(peak, peak_level(&mix));
        free(mix.samples);
        if (silence > LONGEST_SILENCE || peak > HIGHEST_PEAK) {
            fail_msg("%s is silent for %.2f s, or peaks at %.2f", song->block->name->text, silence,
                     peak);
        }
    }
    printf("soundtrack: longest silence %.2f s, peak %.2f of full scale\n", silence, peak);
}

// What is left of the music under an effect: in each band, the mean of the song that is loudest.
static Spectrum music_without(Channel borrowed) {
    const Score *score = shipped_score();
    Spectrum loudest = {0};
    for (const Song *song = score->songs; song < score->songs + score->song_count; song++) {
        if (!song->loop_length) {
            continue;
        }
        const Recording rest = record(ntsc, song->block, ~ONLY(borrowed), BACKGROUND_SECONDS);
        const Spectrum mean = mean_spectrum(&rest, 0, BACKGROUND_SECONDS);
        for (size_t band = 0; band < EAR_BANDS; band++) {
            loudest.power[band] = MAX(loudest.power[band], mean.power[band]);
        }
        free(rest.samples);
    }
    return loudest;
}

static double prominence_of(const Sound *effect, const Spectrum *music) {
    const double seconds = (double)effect->ticks / TICKS_PER_SECOND + LEAD_IN;
    const Recording alone = record(ntsc, effect->block, EVERY_CHANNEL, seconds);
    const Spectrum peak = peak_spectrum(&alone, 0, seconds - LEAD_IN / 2);
    free(alone.samples);
    return prominence(&peak, music);
}

// Priority 0 is for weather, which is meant to lie beneath the music.
TEST(every_effect_stands_out_from_every_song) {
    const Sounds *effects = &shipped_score()->effects;
    Spectrum music = {0};
    double least = INFINITY;
    for (size_t i = 0; i < effects->count; i++) {
        const Sound *effect = &effects->sounds[i];
        if (i == 0 || effect->channel != effect[-1].channel) {
            music = music_without(effect->channel);
        }
        const double decibels = prominence_of(effect, &music);
        least = effect->priority ? MIN(least, decibels) : least;
        if (effect->priority && decibels < LEAST_PROMINENCE) {
            print_error("%s stands only %.1f dB above the music\n", effect->block->name->text,
                        decibels);
        }
    }
    assert_true(least >= LEAST_PROMINENCE);
    printf("soundtrack: the faintest effect stands %.1f dB above the music\n", least);
}

TEST(the_ear_catches_a_wrong_pitch_tempo_or_tune) {
    const Song *title = shipped_song("title");
    Recording solo = record(ntsc, title->block, ONLY(PULSE_1), seconds_of(title));
    assert_true(mark_notes(&solo, shipped_song("map"), PULSE_1).worst_cents > MOST_CENTS);
    solo.count = 2 * RATE; // too short for the tempo to drift
    assert_true(mark_notes(&solo, title, PULSE_1).worst_cents < MOST_CENTS);
    solo.rate *= exp2(MOST_CENTS / 1200);
    assert_true(mark_notes(&solo, title, PULSE_1).worst_cents > MOST_CENTS);
    free(solo.samples);

    Music_Emu *hurried = open_player(&nsf);
    gme_set_tempo(hurried, 1.001);
    assert_true(mark(hurried, title).worst_seconds > MOST_SECONDS_OFF);
    gme_delete(hurried);
}

TEST(the_ear_catches_a_gap_clipping_and_a_faint_effect) {
    const Song *title = shipped_song("title");
    const double seconds = 10;
    const Recording mix = record(ntsc, title->block, EVERY_CHANNEL, seconds);
    const Spectrum music = mean_spectrum(&mix, 0, seconds);

    const Recording faint = record(ntsc, shipped_score()->effects.sounds->block, EVERY_CHANNEL, 1);
    for (size_t i = 0; i < faint.count; i++) {
        faint.samples[i] /= 10;
    }
    const Spectrum effect = peak_spectrum(&faint, 0, 1);
    assert_true(prominence(&effect, &music) < LEAST_PROMINENCE);
    free(faint.samples);

    memset(mix.samples + 3 * RATE, 0, (size_t)(1.1 * LONGEST_SILENCE * RATE) * sizeof(int16_t));
    assert_true(longest_silence(&mix) > LONGEST_SILENCE);
    for (size_t i = 0; i < mix.count; i++) {
        mix.samples[i] = (int16_t)MAX(INT16_MIN, MIN(4 * mix.samples[i], INT16_MAX));
    }
    assert_true(peak_level(&mix) > HIGHEST_PEAK);
    free(mix.samples);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_melody_is_in_tune_and_in_time_on_ntsc),
        cmocka_unit_test(every_melody_is_in_tune_and_in_time_on_pal),
        cmocka_unit_test(no_song_stops_or_clips),
        cmocka_unit_test(every_effect_stands_out_from_every_song),
        cmocka_unit_test(the_ear_catches_a_wrong_pitch_tempo_or_tune),
        cmocka_unit_test(the_ear_catches_a_gap_clipping_and_a_faint_effect),
    };
    return cmocka_run_group_tests(tests, open_players, close_players);
}
