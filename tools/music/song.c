#include "music/song.h"

#include <stdlib.h>

#define SECONDS_PER_MINUTE 60.0

enum {
    SLOWEST_TEMPO = 30,
    MOST_BEATS = 16,
};

// The channels come first, so that their numbers serve here too.
enum {
    TEMPO = CHANNEL_COUNT,
    METER,
    TRANSPOSE,
    PATTERN,
    LOOP,
    KEYWORD_COUNT
};

typedef struct {
    Song *song;
    Context context;
    Track tracks[CHANNEL_COUNT];
    const Word *loop;
    int loop_time;
} Draft;

static bool parse_meter(Line line, int *bar_length) {
    if (!line_has_values(line, 1, "6/8")) {
        return false;
    }
    const char *text = line.keyword[1].text;
    int beats;
    int division;
    if (!scan_number(&text, &beats) || !scan_char(&text, '/') || !scan_number(&text, &division) ||
        *text || beats < 1 || beats > MOST_BEATS || division < 1 || WHOLE_NOTE % division != 0) {
        return report_word(line.keyword + 1, "bad meter; write it like 3/4 or 6/8");
    }
    *bar_length = beats * WHOLE_NOTE / division;
    return true;
}

static bool parse_transposition(Draft *draft, Line line) {
    int semitones = 0;
    const bool ok = line_number(line, -OCTAVE, OCTAVE, &semitones);
    for (size_t i = 0; i < CHANNEL_COUNT; i++) {
        draft->tracks[i].manner.transposition = semitones;
    }
    return ok;
}

static bool add_pattern(Context *context, Line line) {
    const Word *name = line.keyword + 1;
    if (name == line.end) {
        return line_has_values(line, 1, "my-name c d e");
    }
    for (size_t i = 0; i < context->pattern_count; i++) {
        const Word *other = context->patterns[i].line.keyword;
        if (word_is(other, name->text)) {
            return report_word(name, "pattern '%s' is already on line %zu; rename one", name->text,
                               other->line);
        }
    }
    context->patterns = reallocate(context->patterns, context->pattern_count + 1, sizeof(Pattern));
    context->patterns[context->pattern_count++] = (Pattern){.line = {name, line.end}};
    return check_name(name);
}

// The length that most of the channels in use agree on, so that the odd one out is blamed.
static const Track *typical_track(const Draft *draft) {
    const Track *typical = &draft->tracks[0];
    int most = 0;
    for (const Track *track = draft->tracks; track < draft->tracks + CHANNEL_COUNT; track++) {
        int agreeing = 0;
        for (size_t i = 0; i < CHANNEL_COUNT; i++) {
            agreeing += track->last_word && draft->tracks[i].duration == track->duration;
        }
        if (agreeing > most) {
            most = agreeing;
            typical = track;
        }
    }
    return typical;
}

static double in_bars(const Draft *draft, int duration) {
    return (double)duration / draft->context.bar_length;
}

static bool check_lengths(const Draft *draft) {
    const Track *typical = typical_track(draft);
    for (const Track *track = draft->tracks; track < draft->tracks + CHANNEL_COUNT; track++) {
        if (track->last_word && track->duration != typical->duration) {
            return report_word(track->last_word,
                               "%s ends here at bar %g, but %s at bar %g; add or remove notes "
                               "or rests until they match",
                               CHANNEL_NAMES[track->channel], in_bars(draft, track->duration),
                               CHANNEL_NAMES[typical->channel], in_bars(draft, typical->duration));
        }
    }
    return true;
}

static bool mark_loop(Draft *draft, Line line) {
    if (draft->loop) {
        return report_word(line.keyword, "the song already loops to line %zu; remove one",
                           draft->loop->line);
    }
    draft->loop = line.keyword;
    draft->loop_time = typical_track(draft)->duration;
    for (size_t i = 0; i < CHANNEL_COUNT; i++) {
        draft->tracks[i].loop_start = draft->tracks[i].count;
    }
    return line_has_values(line, 0, "") && check_lengths(draft);
}

static bool add_notes(Draft *draft, Track *track, Line line) {
    if (!track->last_word && draft->loop_time > 0) {
        return report_word(line.keyword,
                           "%s has nothing before the loop; rest it to the end of bar %g",
                           line.keyword->text, in_bars(draft, draft->loop_time));
    }
    return track_add_line(track, line, &draft->context);
}

static bool parse_line(Draft *draft, Line line) {
    const char *keywords[KEYWORD_COUNT] = {[TEMPO] = "tempo",
                                           [METER] = "meter",
                                           [TRANSPOSE] = "transpose",
                                           [PATTERN] = "pattern",
                                           [LOOP] = "loop"};
    for (size_t i = 0; i < CHANNEL_COUNT; i++) {
        keywords[i] = CHANNEL_NAMES[i];
    }
    size_t keyword;
    if (!word_choice(line.keyword, "keyword", keywords, KEYWORD_COUNT, &keyword)) {
        return false;
    }
    if (keyword >= TEMPO && keyword <= TRANSPOSE && typical_track(draft)->last_word) {
        return report_word(line.keyword, "a song keeps one %s; move this above its notes",
                           keywords[keyword]);
    }
    switch (keyword) {
    case TEMPO:
        return line_number(line, SLOWEST_TEMPO, FASTEST_TEMPO, &draft->song->tempo);
    case METER:
        return parse_meter(line, &draft->context.bar_length);
    case TRANSPOSE:
        return parse_transposition(draft, line);
    case PATTERN:
        return add_pattern(&draft->context, line);
    case LOOP:
        return mark_loop(draft, line);
    default:
        return add_notes(draft, &draft->tracks[keyword], line);
    }
}

static bool check_whole(const Draft *draft) {
    const Word *name = draft->song->block->name;
    if (!draft->song->tempo) {
        return report_word(name, "'%s' has no tempo; add a line like 'tempo 120'", name->text);
    }
    if (!check_lengths(draft)) {
        return false;
    }
    if (typical_track(draft)->duration == draft->loop_time) {
        return report_word(draft->loop ? draft->loop : name,
                           "no notes follow; add a line like 'pulse1 @flute c d e'");
    }
    for (size_t i = 0; i < draft->context.pattern_count; i++) {
        const Word *pattern = draft->context.patterns[i].line.keyword;
        if (!draft->context.patterns[i].played) {
            return report_word(pattern, "pattern '%s' is never played; write $%s or remove it",
                               pattern->text, pattern->text);
        }
    }
    return true;
}

bool song_parse(const Block *block, const Sounds *instruments, Song *song) {
    *song = (Song){.block = block};
    Draft *draft = allocate(1, sizeof *draft);
    draft->song = song;
    draft->context = (Context){.instruments = instruments, .bar_length = WHOLE_NOTE};
    for (Channel channel = PULSE_1; channel < CHANNEL_COUNT; channel++) {
        track_start(&draft->tracks[channel], channel);
    }
    bool ok = true;
    for (Line line = {0}; ok && next_line(block, &line);) {
        ok = parse_line(draft, line);
    }
    ok = ok && check_whole(draft);
    if (ok) {
        for (size_t i = 0; i < CHANNEL_COUNT && !draft->loop; i++) {
            draft->tracks[i].loop_start = draft->tracks[i].count;
        }
        const int duration = typical_track(draft)->duration;
        song->intro_length = draft->loop ? draft->loop_time : duration;
        song->loop_length = duration - song->intro_length;
        song->tracks = pack_tracks(draft->tracks);
    }
    free(draft->context.patterns);
    free(draft);
    return ok;
}

double song_seconds(const Song *song, int units) {
    return SECONDS_PER_MINUTE * units / (song->tempo * (WHOLE_NOTE / 4.0));
}
