// Holds the game's own score to what a soundtrack must have. soundtrack_test.c listens to it.
#include "music/tuning.h"
#include "support/ear.h"
#include "support/run.h"
#include "support/shipped_score.h"
#include "support/track_reader.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

enum {
    SHORTEST_SECONDS = 45,
    LONGEST_JINGLE_SECONDS = 5,
    FEWEST_EFFECTS = 25,
    SHORTEST_TUNE = 12,            // notes
    SHORTEST_ANSWER = 12,          // likewise
    WIDEST_RANGE = 2 * OCTAVE + 2, // from the lowest note of a melody to its highest
};

static const char *const SONGS[] = {"title",     "map",   "stockade",  "cliff",   "castle",
                                    "temple",    "iron",  "set-piece", "council", "march",
                                    "onslaught", "vigil", "frontier",  "ending",  "homecoming"};

typedef struct {
    Note notes[MAX_NOTES];
    size_t count;
} Melody;

// Pulse 1, once through and without its rests.
static const Melody *melody_of(const Song *song) {
    static Melody melody;
    TrackReader reader = track_reader(song, PULSE_1);
    melody.count = 0;
    for (Note note = track_read_note(&reader); !reader.laps; note = track_read_note(&reader)) {
        if (note.pitch != REST) {
            melody.notes[melody.count++] = note;
        }
    }
    return &melody;
}

// How many notes from these two places have the same rhythm and shape, in any key.
static size_t notes_alike(const Melody *melody, size_t first, size_t second) {
    const Note *a = melody->notes + first, *b = melody->notes + second;
    size_t count = 0;
    while (first + count < second && second + count < melody->count &&
           a[count].length == b[count].length &&
           a[count].pitch - a[0].pitch == b[count].pitch - b[0].pitch) {
        count++;
    }
    return count;
}

static size_t longest_return(const Melody *melody) {
    size_t longest = 0;
    for (size_t second = 1; second < melody->count; second++) {
        for (size_t first = 0; first < second; first++) {
            longest = MAX(longest, notes_alike(melody, first, second));
        }
    }
    return longest;
}

// The longest passage for another instrument than the first, with no long quotation from before it.
static size_t longest_answer(const Melody *melody) {
    size_t longest = 0, length = 0;
    for (size_t at = 0; at < melody->count; at++) {
        bool is_new = melody->notes[at].instrument != melody->notes[0].instrument;
        for (size_t earlier = 0; earlier < at; earlier++) {
            is_new &= notes_alike(melody, earlier, at) < SHORTEST_ANSWER / 2;
        }
        length = is_new ? length + 1 : 0;
        longest = MAX(longest, length);
    }
    return longest;
}

static size_t range_of(const Melody *melody) {
    int lowest = PITCH_COUNT, highest = 0;
    for (size_t i = 0; i < melody->count; i++) {
        lowest = MIN(lowest, melody->notes[i].pitch);
        highest = MAX(highest, melody->notes[i].pitch);
    }
    return (size_t)(highest - lowest);
}

static void require(bool holds, const char *song, const char *what) {
    if (!holds) {
        fail_msg("%s must %s", song, what);
    }
}

TEST(every_song_loops_on_every_channel_after_45_seconds_or_more) {
    for (size_t i = 0; i < COUNT_OF(SONGS); i++) {
        const Song *song = shipped_song(SONGS[i]);
        require(song_seconds(song, song->loop_length) >= SHORTEST_SECONDS, SONGS[i], "be longer");
        for (Channel channel = PULSE_1; channel < CHANNEL_COUNT; channel++) {
            require(track_loop_length(song, channel) == song->loop_length, SONGS[i],
                    "use every channel");
        }
    }
}

TEST(every_song_has_a_tune_that_comes_back_and_an_answer) {
    for (size_t i = 0; i < COUNT_OF(SONGS); i++) {
        const Melody *melody = melody_of(shipped_song(SONGS[i]));
        require(longest_return(melody) >= SHORTEST_TUNE, SONGS[i], "repeat its tune");
        require(longest_answer(melody) >= SHORTEST_ANSWER, SONGS[i], "answer its tune");
        require(range_of(melody) <= WIDEST_RANGE, SONGS[i], "keep to a narrower range");
    }
}

TEST(the_only_other_songs_are_two_short_jingles) {
    static const char *const JINGLES[] = {"win", "lose"};
    assert_int_equal(shipped_score()->song_count, COUNT_OF(SONGS) + COUNT_OF(JINGLES));
    for (size_t i = 0; i < COUNT_OF(JINGLES); i++) {
        const Song *jingle = shipped_song(JINGLES[i]);
        assert_int_equal(jingle->loop_length, 0);
        assert_true(song_seconds(jingle, jingle->intro_length) < LONGEST_JINGLE_SECONDS);
    }
}

// No NSF player at hand is a Dendy, so here the period stands for the sound.
TEST(a_dendy_can_play_every_melody_in_tune) {
    const double cpu_hertz = 26601712.0 / 15, lowest_hertz = 55, cycles_per_count = 16;
    const Score *score = shipped_score();
    for (const Song *song = score->songs; song < score->songs + score->song_count; song++) {
        const Melody *melody = melody_of(song);
        for (size_t i = 0; i < melody->count; i++) {
            const int pitch = melody->notes[i].pitch;
            const double hertz = cpu_hertz / cycles_per_count / (tuning_period(DENDY, pitch) + 1);
            require(fabs(1200 * log2(hertz / lowest_hertz) - 100 * pitch) <= MOST_CENTS,
                    song->block->name->text, "avoid a high note");
        }
    }
}

// Siege's table of cues leaves out the EFFECT_.
static void assert_asked_for(const char *prefix, const Block *block) {
    char *macro = format_text("%s", block->name->text);
    for (char *letter = macro; *letter; letter++) {
        *letter = *letter == '-' ? '_' : (char)toupper(*letter);
    }
    char *search = format_text("grep -rqwE '(%s)%s' rom/screens rom/ui", prefix, macro);
    const int status = system(search);
    free(search);
    free(macro);
    require(status == 0, block->name->text, "be played somewhere");
}

TEST(there_are_enough_effects_and_nothing_is_left_unused) {
    const Score *score = shipped_score();
    assert_in_range(score->effects.count, FEWEST_EFFECTS, MAX_EFFECTS);
    for (size_t i = 0; i < score->effects.count; i++) {
        assert_asked_for("EFFECT_|CUE\\(", score->effects.sounds[i].block);
    }
    for (size_t i = 0; i < score->song_count; i++) {
        assert_asked_for("SONG_", score->songs[i].block);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_song_loops_on_every_channel_after_45_seconds_or_more),
        cmocka_unit_test(every_song_has_a_tune_that_comes_back_and_an_answer),
        cmocka_unit_test(the_only_other_songs_are_two_short_jingles),
        cmocka_unit_test(a_dendy_can_play_every_melody_in_tune),
        cmocka_unit_test(there_are_enough_effects_and_nothing_is_left_unused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
