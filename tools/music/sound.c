#include "music/sound.h"

#include <sys/param.h>

enum {
    MAX_TICKS = 240,
    WIDEST_BEND = 2 * OCTAVE,
    LATEST_VIBRATO = UINT8_MAX / TICK_LENGTH,
    HIGHEST_PRIORITY = 9,
};

typedef enum {
    VOLUME,
    PITCH,
    DUTY,
    METALLIC,
    VIBRATO,
    GAP,
    CHANNEL,
    PRIORITY,
    SETTING_COUNT
} Setting;

// One value a tick. The last is held.
typedef struct {
    int values[MAX_TICKS];
    size_t count;
} Envelope;

typedef struct {
    int lowest;
    int highest;
    bool as_notes; // "c4" in place of a number
    Channel channel;
} Range;

const char *const CHANNEL_NAMES[CHANNEL_COUNT] = {"pulse1", "pulse2", "triangle", "noise"};

static const char *const SETTING_NAMES[SETTING_COUNT] = {"volume",  "pitch", "duty",    "metallic",
                                                         "vibrato", "gap",   "channel", "priority"};

int channel_pitch(Channel channel, int key) {
    // For the same period the triangle sounds an octave below a pulse.
    return key - LOWEST_KEY + (channel == TRIANGLE ? OCTAVE : 0);
}

bool check_pitches(const Word *word, Channel channel, int lowest, int highest) {
    return (lowest >= 0 && highest < PITCH_COUNT) ||
           report_word(word, "'%s' is too %s for %s; keep it within %s", word->text,
                       lowest < 0 ? "low" : "high", CHANNEL_NAMES[channel],
                       channel == TRIANGLE ? "a0 to b6" : "a1 to b7");
}

static bool scan_value(const char **text, const Range *range, int *value) {
    if (!range->as_notes) {
        return scan_number(text, value);
    }
    int semitones;
    int octave;
    if (!scan_note(text, &semitones) || !scan_number(text, &octave)) {
        return false;
    }
    *value = channel_pitch(range->channel, octave * OCTAVE + semitones);
    return true;
}

static bool check_range(const Word *word, const Range *range, int lowest, int highest) {
    if (range->as_notes) {
        return check_pitches(word, range->channel, lowest, highest);
    }
    return (lowest >= range->lowest && highest <= range->highest) ||
           report_word(word, "'%s' is out of range; use %d to %d", word->text, range->lowest,
                       range->highest);
}

// Reads "value", "value*ticks" or "from>to*ticks".
static bool parse_run(const Word *word, const Range *range, Envelope *envelope) {
    const char *text = word->text;
    int from = 0;
    int ticks = 1;
    bool ok = scan_value(&text, range, &from);
    int to = from;
    const bool slides = scan_char(&text, '>');
    ok = ok && (!slides || scan_value(&text, range, &to));
    ok = ok && (!scan_char(&text, '*') || scan_number(&text, &ticks));
    if (!ok || *text || ticks < (slides ? 2 : 1)) {
        return report_word(word, "cannot read '%s'; write it like %s", word->text,
                           range->as_notes ? "c4, c4*3 or c4>g4*8" : "9, 9*3 or 9>2*8");
    }
    if (!check_range(word, range, MIN(from, to), MAX(from, to))) {
        return false;
    }
    if (envelope->count + (size_t)ticks > MAX_TICKS) {
        return report_word(word, "the envelope is too long; keep it to %d ticks", MAX_TICKS);
    }
    for (int tick = 0; tick < ticks; tick++) {
        envelope->values[envelope->count++] = from + (to - from) * tick / MAX(ticks - 1, 1);
    }
    return true;
}

static bool parse_envelope(Line line, Range range, Envelope *envelope) {
    if (!line.keyword) {
        return true;
    }
    for (const Word *word = line.keyword + 1; word < line.end; word++) {
        if (!parse_run(word, &range, envelope)) {
            return false;
        }
    }
    return envelope->count > 0 || line_has_values(line, 1, range.as_notes ? "c4 g4" : "2 1 0");
}

static int value_at(const Envelope *envelope, size_t tick) {
    return envelope->count ? envelope->values[MIN(tick, envelope->count - 1)] : 0;
}

static bool setting_applies(const Sound *sound, Setting setting) {
    switch (setting) {
    case DUTY:
        return sound->channel < TRIANGLE;
    case METALLIC:
        return sound->channel == NOISE;
    case VIBRATO:
    case GAP:
        return sound->block->kind == INSTRUMENT;
    case CHANNEL:
    case PRIORITY:
        return sound->block->kind == EFFECT;
    default:
        return true;
    }
}

static bool gather_settings(const Block *block, Line *settings) {
    for (Line line = {0}; next_line(block, &line);) {
        size_t setting;
        if (!word_choice(line.keyword, "setting", SETTING_NAMES, SETTING_COUNT, &setting)) {
            return false;
        }
        if (settings[setting].keyword) {
            return report_word(line.keyword, "%s is already set on line %zu; remove one",
                               SETTING_NAMES[setting], settings[setting].keyword->line);
        }
        settings[setting] = line;
    }
    return true;
}

static bool require(const Block *block, const Line *settings, Setting setting) {
    return settings[setting].keyword ||
           report_word(block->name, "'%s' has no %s; add a '%s' line", block->name->text,
                       SETTING_NAMES[setting], SETTING_NAMES[setting]);
}

static bool parse_channel(const Line *settings, Sound *sound) {
    const Block *block = sound->block;
    size_t channel = block->kind == DRUM ? NOISE : PULSE_1;
    const bool ok = block->kind != EFFECT || (require(block, settings, CHANNEL) &&
                                              line_has_values(settings[CHANNEL], 1, "pulse2") &&
                                              word_choice(settings[CHANNEL].keyword + 1, "channel",
                                                          CHANNEL_NAMES, CHANNEL_COUNT, &channel));
    sound->channel = (Channel)channel;
    return ok;
}

static bool optional_number(Line line, int lowest, int highest, int *number) {
    return !line.keyword || line_number(line, lowest, highest, number);
}

static bool parse_settings(const Line *settings, Sound *sound) {
    const Block *block = sound->block;
    for (Setting setting = VOLUME; setting < SETTING_COUNT; setting++) {
        if (settings[setting].keyword && !setting_applies(sound, setting)) {
            return report_word(settings[setting].keyword, "this %s can have no %s; remove the line",
                               BLOCK_KEYWORDS[block->kind], SETTING_NAMES[setting]);
        }
    }
    return require(block, settings, VOLUME) &&
           (block->kind == INSTRUMENT || require(block, settings, PITCH)) &&
           (!settings[METALLIC].keyword || line_has_values(settings[METALLIC], 0, "")) &&
           optional_number(settings[VIBRATO], 1, LATEST_VIBRATO, &sound->vibrato) &&
           optional_number(settings[GAP], 0, WHOLE_NOTE, &sound->gap) &&
           optional_number(settings[PRIORITY], 0, HIGHEST_PRIORITY, &sound->priority);
}

static Range pitch_range(const Sound *sound) {
    if (sound->channel == NOISE) {
        return (Range){.highest = HIGHEST_NOISE};
    }
    if (sound->block->kind == INSTRUMENT) {
        return (Range){.lowest = -WIDEST_BEND, .highest = WIDEST_BEND};
    }
    return (Range){.as_notes = true, .channel = sound->channel};
}

// Adds a tick, to the last step if that is the same and has room.
static void add_tick(Bytes *steps, uint8_t control, uint8_t pitch) {
    const uint8_t all_ticks = (LONGEST_STEP - 1) << STEP_TICKS_SHIFT;
    uint8_t *last = steps->size ? &steps->data[steps->size - 2] : NULL;
    if (last && (last[0] & ~all_ticks) == control && last[1] == pitch &&
        (last[0] & all_ticks) != all_ticks) {
        last[0] += 1 << STEP_TICKS_SHIFT;
    } else {
        bytes_push(steps, control);
        bytes_push(steps, pitch);
    }
}

static void encode_steps(const Envelope *volume, const Envelope *duty, const Envelope *pitch,
                         Sound *sound) {
    const size_t ticks = MAX(volume->count, MAX(duty->count, pitch->count));
    sound->ticks = (int)ticks;
    for (size_t tick = 0; tick < ticks; tick++) {
        const int bend = value_at(pitch, tick);
        sound->lowest_bend = MIN(sound->lowest_bend, bend);
        sound->highest_bend = MAX(sound->highest_bend, bend);
        add_tick(&sound->steps,
                 (uint8_t)(value_at(duty, tick) << STEP_DUTY_SHIFT | value_at(volume, tick)),
                 (uint8_t)((sound->channel == NOISE ? HIGHEST_NOISE - bend : bend) & STEP_PITCH));
    }
    sound->steps.data[sound->steps.size - 1] |= STEP_LAST;
}

bool sound_parse(const Block *block, Sound *sound) {
    *sound = (Sound){.block = block};
    Line settings[SETTING_COUNT] = {0};
    Envelope volume = {0};
    Envelope duty = {0};
    Envelope pitch = {0};
    if (!gather_settings(block, settings) || !parse_channel(settings, sound) ||
        !parse_settings(settings, sound) ||
        !parse_envelope(settings[VOLUME], (Range){.highest = HIGHEST_VOLUME}, &volume) ||
        !parse_envelope(settings[DUTY], (Range){.highest = HIGHEST_DUTY}, &duty) ||
        !parse_envelope(settings[PITCH], pitch_range(sound), &pitch)) {
        return false;
    }
    if (settings[METALLIC].keyword) {
        duty.values[duty.count++] = METALLIC_DUTY;
    }
    encode_steps(&volume, &duty, &pitch, sound);
    return true;
}
