#include "music/emit.h"

#include "music/tuning.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define NOTICE "Made by `kohei music`. Edit the .mml files instead.\n"
#define print(text, ...) append_and_free(text, format_text(__VA_ARGS__))

enum {
    BYTES_PER_LINE = 16
};

static void append_and_free(Bytes *text, char *more) {
    bytes_append(text, more, strlen(more));
    free(more);
}

static void print_bytes(Bytes *text, const uint8_t *bytes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const bool ends_line = (i + 1) % BYTES_PER_LINE == 0 || i + 1 == count;
        print(text, "%s$%02X%s", i % BYTES_PER_LINE ? "" : "    .byte ", bytes[i],
              ends_line ? "\n" : ",");
    }
}

static void print_table(Bytes *text, const char *name, const uint8_t *bytes, size_t count) {
    print(text, "\n.export score_%s\nscore_%s:\n", name, name);
    print_bytes(text, bytes, count);
}

// The low and high bytes of the labels kind_0, kind_1 and so on.
static void print_addresses(Bytes *text, const char *kind, size_t count) {
    for (int high = 0; high <= 1; high++) {
        const char *half = high ? "high" : "low";
        print(text, "\n.export score_%s_%s\nscore_%s_%s:\n", kind, half, kind, half);
        for (size_t i = 0; i < count; i++) {
            print(text, "    .byte %c%s_%zu\n", high ? '>' : '<', kind, i);
        }
    }
}

static void print_periods(Bytes *text) {
    uint8_t starts[REGION_COUNT];
    uint8_t low[REGION_COUNT * PITCH_COUNT];
    uint8_t high[REGION_COUNT * PITCH_COUNT];
    for (Region region = NTSC; region < REGION_COUNT; region++) {
        starts[region] = (uint8_t)(region * PITCH_COUNT);
        for (int pitch = 0; pitch < PITCH_COUNT; pitch++) {
            const uint16_t period = tuning_period(region, pitch);
            low[starts[region] + pitch] = (uint8_t)period;
            high[starts[region] + pitch] = (uint8_t)(period >> CHAR_BIT);
        }
    }
    print_table(text, "period_start", starts, sizeof starts);
    print_table(text, "period_low", low, sizeof low);
    print_table(text, "period_high", high, sizeof high);
}

static void print_envelopes(Bytes *text, const char *kind, const Sounds *sounds) {
    print_addresses(text, kind, sounds->count);
    for (size_t i = 0; i < sounds->count; i++) {
        const Sound *sound = &sounds->sounds[i];
        print(text, "\n%s_%zu: ; %s\n", kind, i, sound->block->name->text);
        print_bytes(text, sound->steps.data, sound->steps.size);
    }
}

static void print_instruments(Bytes *text, const Sounds *instruments) {
    uint8_t vibratos[MAX_INSTRUMENTS] = {0};
    uint8_t gaps[MAX_INSTRUMENTS] = {0};
    for (size_t i = 0; i < instruments->count; i++) {
        vibratos[i] = (uint8_t)(instruments->sounds[i].vibrato * TICK_LENGTH);
        gaps[i] = (uint8_t)instruments->sounds[i].gap;
    }
    print_table(text, "instrument_vibrato", vibratos, instruments->count);
    print_table(text, "instrument_gap", gaps, instruments->count);
    print_envelopes(text, "instrument", instruments);
}

static void print_effects(Bytes *text, const Sounds *effects) {
    uint8_t priorities[MAX_EFFECTS] = {0};
    for (size_t i = 0; i < effects->count; i++) {
        priorities[i] = (uint8_t)effects->sounds[i].priority;
    }
    print_table(text, "effect_priority", priorities, effects->count);
    print_envelopes(text, "effect", effects);
}

// The number of each channel's first effect, which callers in any bank must be able to read.
static void print_channel_starts(Bytes *text, const Sounds *effects) {
    uint8_t starts[CHANNEL_COUNT] = {0}; // the first is 0, which ends every search
    size_t before = 0;
    for (Channel channel = PULSE_2; channel < CHANNEL_COUNT; channel++) {
        while (before < effects->count && effects->sounds[before].channel < channel) {
            before++;
        }
        starts[channel] = (uint8_t)(before + 1);
    }
    print(text, "\n.segment \"RODATA\"\n");
    print_table(text, "channel_starts", starts, sizeof starts);
}

static void print_song(Bytes *text, const Song *song, size_t index) {
    print(text, "\nsong_%zu: ; %s\n    .word %d", index, song->block->name->text,
          song->tempo * SPEED_PER_TEMPO);
    for (size_t channel = CHANNEL_COUNT; channel-- > 0;) {
        print(text, ", @tracks+%zu", song->tracks.starts[channel]);
    }
    print(text, "\n@tracks:\n");
    print_bytes(text, song->tracks.bytes.data, song->tracks.bytes.size);
}

void emit_assembly(const Score *score, Bytes *text) {
    print(text, "; " NOTICE "\n.export SCORE_SONGS = %zu, SCORE_EFFECTS = %zu\n", score->song_count,
          score->effects.count);
    print(text, "\n.segment \"SOUND\"\n");
    print_periods(text);
    print_table(text, "note_lengths", NOTE_LENGTHS, sizeof NOTE_LENGTHS);
    print_instruments(text, &score->instruments);
    print_effects(text, &score->effects);
    print_addresses(text, "song", score->song_count);
    for (size_t i = 0; i < score->song_count; i++) {
        print_song(text, &score->songs[i], i);
    }
    print_channel_starts(text, &score->effects);
}

static void print_define(Bytes *text, const Block *block, size_t number) {
    char *name = format_text("%s-%s", BLOCK_KEYWORDS[block->kind], block->name->text);
    for (char *letter = name; *letter; letter++) {
        *letter = *letter == '-' ? '_' : (char)toupper(*letter);
    }
    print(text, "#define %s %zu\n", name, number);
    free(name);
}

// Numbers start at 1, so that 0 can mean none.
void emit_header(const Score *score, Bytes *text) {
    print(text, "// " NOTICE "#ifndef SCORE_H\n#define SCORE_H\n\n");
    for (size_t i = 0; i < score->song_count; i++) {
        print_define(text, score->songs[i].block, i + 1);
    }
    for (size_t i = 0; i < score->effects.count; i++) {
        print_define(text, score->effects.sounds[i].block, i + 1);
    }
    print(text, "\n#endif\n");
}
