#include "music/pack.h"
#include "music/score.h"
#include "music/tuning.h"
#include "support/canvas.h"
#include "support/level_text.h"
#include "support/run.h"
#include "support/track_reader.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COMPILE "music in.mml -o out.s --header out.h"

static const char SCORE[] = "instrument flute ; a comment\n"
                            "  volume 3 8*6\n"
                            "  duty 2\n"
                            "  vibrato 16\n"
                            "drum don\n"
                            "  volume 9>3*3\n"
                            "  pitch 2\n"
                            "  metallic\n"
                            "effect big-bang\n"
                            "  channel noise\n"
                            "  priority 8\n"
                            "  volume 15\n"
                            "  pitch 15\n"
                            "effect blip\n"
                            "  channel pulse2\n"
                            "  volume 12\n"
                            "  pitch a4 b-4\n"
                            "song air\n"
                            "tempo 120\n"
                            "pattern call o5 a8 g8\n"
                            "loop\n"
                            "pulse1 @flute $call $call-12 c4. r8\n"
                            "  | c1 |\n"
                            "triangle @flute a,1^1\n"
                            "noise [don1]2\n";

static const char *compiled(const char *score) {
    write_text("in.mml", score);
    assert_done(COMPILE);
    return (const char *)read_file("out.s").data;
}

TEST(envelopes_become_steps) {
    const char *assembly = compiled(SCORE);
    assert_contains(assembly, "; flute\n    .byte $83,$00,$B8,$00,$98,$80\n");
    assert_contains(assembly, "; don\n    .byte $89,$0D,$86,$0D,$83,$8D\n");
    assert_contains(assembly, "; blip\n    .byte $0C,$24,$0C,$A5\n");
    assert_contains(assembly, "score_instrument_vibrato:\n    .byte $50,$00\n");
}

TEST(notes_become_moves_and_each_track_loops) {
    assert_contains(compiled(SCORE),
                    "    .word 240, @tracks+31, @tracks+21, @tracks+16, @tracks+0\n@tracks:\n"
                    "    .byte $FD,$00,$FE,$30,$63,$53,$13,$53,$2E,$CB,$60,$30,$FF,$0C,$00,$00\n"
                    "    .byte $CF,$FF,$01,$00,$00,$FD,$00,$FE,$24,$60,$60,$FF,$06,$00,$00,$FE\n"
                    "    .byte $01,$60,$30,$60,$30,$FF,$06,$00,$00\n");
}

TEST(a_transposed_song_moves_every_note_but_no_drum) {
    const char *moved = compiled(replaced(SCORE, "loop\n", "transpose -12\nloop\n"));
    const char *lower = replaced(replaced(SCORE, "@flute", "@flute o3"), "call o5", "call o4");
    assert_string_equal(moved, compiled(lower));
}

TEST(a_song_without_a_loop_ends_in_silence) {
    assert_contains(compiled(replaced(SCORE, "loop\n", "")), "$60,$30,$CF,$FF,$01,$00\n");
}

TEST(effects_are_numbered_by_channel_and_then_priority) {
    assert_contains(compiled(SCORE), "score_effect_priority:\n    .byte $00,$08\n");
    assert_contains((const char *)read_file("out.h").data,
                    "#define SONG_AIR 1\n#define EFFECT_BLIP 1\n#define EFFECT_BIG_BANG 2\n");
    assert_contains(compiled(SCORE), "score_channel_starts:\n    .byte $00,$01,$02,$02\n");
}

TEST(one_channel_may_have_every_effect) {
    static char score[(MAX_EFFECTS + 1) * 64];
    char *end = score;
    for (int i = 0; i < MAX_EFFECTS; i++) {
        end += sprintf(end, "effect %c%c\nchannel pulse2\npriority %d\nvolume 9\npitch a4\n",
                       'a' + i / 26, 'a' + i % 26, !i);
    }
    assert_contains(compiled(score), "score_channel_starts:\n    .byte $00,$01,$FF,$FF\n");
    assert_contains((const char *)read_file("out.h").data, "#define EFFECT_AA 254\n");
}

TEST(line_endings_and_a_byte_order_mark_change_nothing) {
    const char *plain = compiled(SCORE);
    const char *marked = replaced(SCORE, "instrument", "\xEF\xBB\xBFinstrument");
    assert_string_equal(compiled(replaced(marked, "\n", " \t\r\n\r\n")), plain);
    assert_string_equal(compiled(replaced(SCORE, "\n", "\r")), plain);
}

TEST(a_song_may_come_before_the_file_with_its_instruments) {
    const char *whole = compiled(SCORE);
    const char *song = strstr(SCORE, "song air");
    write_text("song.mml", song);
    write_file("band.mml", SCORE, (size_t)(song - SCORE));
    assert_done("music song.mml band.mml -o out.s");
    assert_string_equal(read_file("out.s").data, whole);
}

TEST(concert_pitch_has_its_known_periods) {
    const int a4 = channel_pitch(PULSE_1, 4 * OCTAVE + 9);
    assert_int_equal(tuning_period(NTSC, a4), 253);
    assert_int_equal(tuning_period(PAL, a4), 235);
    assert_int_equal(tuning_period(DENDY, a4), 251);
    assert_in_range(tuning_period(NTSC, 0), 0, 0x7FF);
}

TEST(each_slip_gets_its_place_and_mend_and_changes_no_file) {
    static const Slip SLIPS[] = {
        {"instrument", "instrumnet", "1:1: unknown heading", "'instrument'"},
        {"drum don", "drum Don", "5:6: 'Don' cannot be a name", "small letters"},
        {"drum don", "drum d", "5:6: a drum's name is too short", "two letters"},
        {"effect blip", "effect big-bang", "14:8: effect 'big-bang' is already", "rename"},
        {"song air", "song", "18:1: a value is missing", "'song my-name'"},
        {"8*6", "16", "2:12: '16' is out of range", "0 to 15"},
        {"8*6", "8*0", "2:12: cannot read", "9>2*8"},
        {"8*6", "8*99999999999999999999", "2:12: the envelope is too long", "240"},
        {"duty 2", "dutty 2", "3:3: unknown setting", "'duty'"},
        {"duty 2", "volume 2", "3:3: volume is already set on line 2", "remove"},
        {"vibrato 16", "vibrato 52", "4:11: bad vibrato", "1 to 51"},
        {"metallic", "duty 1", "8:3: this drum can have no duty", "remove"},
        {"  channel noise\n", "", "9:8: 'big-bang' has no channel", "add"},
        {"channel pulse2", "channel pulse3", "15:11: unknown channel", "did you mean"},
        {"a4 b-4", "a4 c1", "17:12: 'c1' is too low", "a1 to b7"},
        {"tempo 120\n", "", "18:6: 'air' has no tempo", "'tempo 120'"},
        {"tempo 120", "tempo 181", "19:7: bad tempo", "30 to 180"},
        {"tempo 120", "meter 4/0", "19:7: bad meter", "6/8"},
        {"tempo 120", "transpose 13", "19:11: bad transpose", "-12 to 12"},
        {"a8 g8", "$call", "20:17: repeats and patterns nest", "plays itself"},
        {"$call $call-12", "r2", "20:9: pattern 'call' is never played", "remove"},
        {"loop", "loop 2", "21:6: '2' is a word too many", "remove"},
        {"1 @flute", "1 @flut", "22:8: unknown instrument", "'flute'"},
        {"$call-12", "$cal", "22:21: unknown pattern", "'call'"},
        {"c4.", "h4.", "22:30: cannot read 'h4.'", "write it like"},
        {"c4.", "c5", "22:30: 'c5' has a length", "1, 2, 4, 8 or 16"},
        {"c4.", "c0", "22:30: 'c0' has a length", "1, 2, 4, 8 or 16"},
        {"c4.", "c16.", "22:30: 'c16.' has a length", "dot nothing"},
        {"c4.", "c''''4.", "22:30: 'c''''4.' is too high", "a1 to b7"},
        {"c4.", "o9", "22:30: there is no octave", "o0 to o7"},
        {"c4.", "c4", "23:3: the bar that ends here is 2/16 too short", "lengths"},
        {"c4.", "c2", "23:3: the bar that ends here is 2/16 too long", "lengths"},
        {"@flute a,", "a,", "24:10: this note has no instrument", "@flute"},
        {"1^1", "1^1^1^1^1^1", "24:17: 'a,1^1^1^1^1^1' is too long", "split"},
        {"1^1", "1^2", "24:17: triangle ends here at bar 1.5, but pulse1 at bar 2", "match"},
        {"| c1 |", "|", "23:3: pulse1 ends here at bar 1, but triangle at bar 2", "match"},
        {"loop", "pulse2 r1\nloop", "23:1: pulse1 has nothing before the loop", "end of bar 1"},
        {"don1", "dom1", "25:8: unknown drum", "'don'"},
        {"]2", "", "25:7: this repeat never ends", "]2"},
        {"]2", "]", "25:12: the repeat needs a count", "]2"},
        {"[don1", "don1", "25:11: this repeat never began", "["},
        {"[don1]2", "[[don1]64]64", "25:9: noise has more than 2048 notes", "shorten"},
        {"[don1]2", "[[[[l4]64]64]64]64", "25:11: this is repeated too often", "lower"},
    };
    compiled(SCORE);
    for (size_t i = 0; i < COUNT_OF(SLIPS); i++) {
        write_text("in.mml", replaced(SCORE, SLIPS[i].from, SLIPS[i].to));
        assert_refused(COMPILE, until_test_ends(format_text("in.mml:%s", SLIPS[i].place)),
                       SLIPS[i].mend);
    }
}

TEST(an_empty_or_missing_file_is_refused) {
    write_text("in.mml", "; nothing\n");
    assert_refused(COMPILE, "in.mml:1:1: the file is empty", "add");
    assert_refused("music absent.mml -o out.s", "absent.mml: cannot be opened", "check");
}

// Random notes, mixed with phrases copied from earlier so that there is something to replay.
static void improvise(Track *track, uint32_t *seed) {
    const size_t count = 1 + random_below(seed, 400);
    for (track->count = 0; track->count < count;) {
        if (track->count > 0 && random_below(seed, 8) == 0) {
            size_t from = random_below(seed, track->count);
            for (size_t left = random_below(seed, 300); left > 0; left--) {
                track->notes[track->count++] = track->notes[from++];
            }
        }
        track->notes[track->count++] =
            (Note){(int)random_below(seed, 20) + REST, SHORTEST_NOTE + (int)random_below(seed, 10),
                   random_below(seed, 10) == 0};
    }
    track->loop_start = random_below(seed, track->count);
}

static void assert_plays_twice_round(const Track *track, const uint8_t *bytes) {
    TrackReader reader = {.at = bytes};
    for (size_t i = 0; i < 2 * track->count - track->loop_start; i++) {
        const Note wanted =
            track->notes[i < track->count ? i : i - track->count + track->loop_start];
        const Note heard = track_read_note(&reader);
        assert_int_equal(heard.pitch, wanted.pitch);
        assert_int_equal(heard.length, wanted.length);
        assert_true(wanted.pitch == REST || heard.instrument == wanted.instrument);
    }
}

TEST(packed_tracks_play_the_notes_they_were_given) {
    static Track tracks[CHANNEL_COUNT];
    uint32_t seed = 1;
    size_t notes = 0;
    size_t bytes = 0;
    for (int round = 0; round < 10; round++) {
        for (size_t i = 0; i < CHANNEL_COUNT; i++) {
            improvise(&tracks[i], &seed);
            notes += tracks[i].count;
        }
        const PackedTracks packed = pack_tracks(tracks);
        for (size_t i = 0; i < CHANNEL_COUNT; i++) {
            assert_plays_twice_round(&tracks[i], packed.bytes.data + packed.starts[i]);
        }
        bytes += packed.bytes.size;
        free(packed.bytes.data);
    }
    // Without replays these notes average over two bytes.
    assert_in_range(bytes, 1, notes * 3 / 2);
}

TEST(the_tags_name_and_time_every_track) {
    static const char TAGS[] = "\x12\0\0\0tlblAir\0Blip\0Big bang\0"
                               "\x0C\0\0\0time\x40\x1F\0\0\x15\x02\0\0\x05\x02\0\0"
                               "\x0C\0\0\0fade\x88\x13\0\0\0\0\0\0\0\0\0\0"
                               "\x01\0\0\0plst\0"
                               "\x02\0\0\0psfx\1\2"
                               "\0\0\0\0NEND";
    write_text("in.mml", SCORE);
    assert_done("music in.mml -o out.s --tags out.bin");
    assert_file("out.bin", TAGS, sizeof TAGS - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(envelopes_become_steps),
        FOLDER_TEST(notes_become_moves_and_each_track_loops),
        FOLDER_TEST(a_transposed_song_moves_every_note_but_no_drum),
        FOLDER_TEST(a_song_without_a_loop_ends_in_silence),
        FOLDER_TEST(effects_are_numbered_by_channel_and_then_priority),
        FOLDER_TEST(one_channel_may_have_every_effect),
        FOLDER_TEST(line_endings_and_a_byte_order_mark_change_nothing),
        FOLDER_TEST(a_song_may_come_before_the_file_with_its_instruments),
        FOLDER_TEST(each_slip_gets_its_place_and_mend_and_changes_no_file),
        FOLDER_TEST(an_empty_or_missing_file_is_refused),
        cmocka_unit_test(concert_pitch_has_its_known_periods),
        cmocka_unit_test(packed_tracks_play_the_notes_they_were_given),
        FOLDER_TEST(the_tags_name_and_time_every_track),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
