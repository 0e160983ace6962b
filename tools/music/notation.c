#include "music/notation.h"

#include "io/spelling.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_OCTAVE = 4,
    HIGHEST_OCTAVE = 7,
    MAX_DEPTH = 8,
    MAX_REPEATS = 64,
    // Stops nested repeats that hold no notes, and so never fill the track.
    MAX_WORDS_PLAYED = 32 * MAX_NOTES,
};

typedef struct {
    Track *track;
    const Context *context;
    int depth;
    size_t words_played;
} Player;

static bool play_words(Player *player, const Word *word, const Word *end);

static bool report_unreadable(const Word *word) {
    return report_word(
        word, "cannot read '%s'; write it like c+8. r4 o5 l8 @flute $tune+2 or [c d]2", word->text);
}

// Finds the name at *text among `count` names, some of which may be NULL, and moves past it.
static bool scan_name(const Word *word, const char **text, const char *what,
                      const char *const *names, size_t count, size_t *found) {
    const size_t length = name_length(*text);
    Spelling spelling = {.typed = *text};
    for (*found = 0; *found < count; ++*found) {
        const char *name = names[*found];
        if (name && strlen(name) == length && strncmp(name, *text, length) == 0) {
            *text += length;
            return true;
        }
        if (name) {
            spelling_offer(&spelling, name);
        }
    }
    if (!spelling.nearest) {
        return report_word(word, "unknown %s '%.*s'; define it", what, (int)length, *text);
    }
    return report_word(word, "unknown %s '%.*s'; define it, or did you mean '%s'?", what,
                       (int)length, *text, spelling.nearest);
}

static bool scan_sound(const Player *player, const Word *word, const char **text, BlockKind kind,
                       int *sound) {
    const Sounds *instruments = player->context->instruments;
    const char *names[MAX_INSTRUMENTS] = {0};
    for (size_t i = 0; i < instruments->count; i++) {
        const Block *block = instruments->sounds[i].block;
        names[i] = block->kind == kind ? block->name->text : NULL;
    }
    size_t found;
    const bool ok = scan_name(word, text, BLOCK_KEYWORDS[kind], names, instruments->count, &found);
    *sound = (int)found;
    return ok;
}

// Reads the rest of a word as lengths such as "4", "8." or "2^8". None means the usual length.
static bool parse_length(const Word *word, const char *text, int usual, int *length) {
    bool exact = true;
    *length = 0;
    do {
        int part = usual;
        int division;
        if (scan_number(&text, &division)) {
            exact = exact && division > 0 && WHOLE_NOTE % division == 0;
            part = exact ? WHOLE_NOTE / division : 0;
        }
        *length += part;
        while (scan_char(&text, '.')) {
            exact = exact && part % 2 == 0;
            part /= 2;
            *length += part;
        }
    } while (scan_char(&text, '^'));
    if (*text) {
        return report_unreadable(word);
    }
    if (!exact || *length < SHORTEST_NOTE) {
        return report_word(word,
                           "'%s' has a length that cannot be played; use 1, 2, 4, 8 or 16, "
                           "or 3, 6 or 12 for triplets, and dot nothing shorter than 8",
                           word->text);
    }
    return *length <= LONGEST_NOTE ||
           report_word(word, "'%s' is too long; split it into notes of at most %d wholes",
                       word->text, LONGEST_NOTE / WHOLE_NOTE);
}

static bool scan_pitch(const Player *player, const Word *word, const char **text, int *pitch) {
    const Track *track = player->track;
    int key;
    if (!scan_note(text, &key)) {
        return report_unreadable(word);
    }
    if (track->instrument == NO_INSTRUMENT) {
        return report_word(word, "this note has no instrument; put one before it, like @flute");
    }
    key += track->manner.octave * OCTAVE + track->manner.transposition;
    for (; **text == '\'' || **text == ','; ++*text) {
        key += **text == ',' ? -OCTAVE : OCTAVE;
    }
    const Sound *instrument = &player->context->instruments->sounds[track->instrument];
    *pitch = channel_pitch(track->channel, key);
    return check_pitches(word, track->channel, *pitch + instrument->lowest_bend,
                         *pitch + instrument->highest_bend);
}

static bool play_note(Player *player, const Word *word) {
    Track *track = player->track;
    const char *text = word->text;
    Note note = {.pitch = REST, .instrument = track->instrument};
    const bool rests = name_length(text) == 1 && scan_char(&text, 'r');
    if (!rests && !(track->channel == NOISE ? scan_sound(player, word, &text, DRUM, &note.pitch)
                                            : scan_pitch(player, word, &text, &note.pitch))) {
        return false;
    }
    if (!parse_length(word, text, track->manner.length, &note.length)) {
        return false;
    }
    if (track->count == MAX_NOTES) {
        return report_word(word, "%s has more than %d notes; shorten the song",
                           CHANNEL_NAMES[track->channel], MAX_NOTES);
    }
    track->notes[track->count++] = note;
    track->duration += note.length;
    return true;
}

static bool play_nested(Player *player, const Word *opener, const Word *first, const Word *end) {
    if (player->depth == MAX_DEPTH) {
        return report_word(opener,
                           "repeats and patterns nest more than %d deep; check that no "
                           "pattern plays itself",
                           MAX_DEPTH);
    }
    player->depth++;
    const bool ok = play_words(player, first, end);
    player->depth--;
    return ok;
}

static bool play_pattern(Player *player, const Word *word) {
    const Context *context = player->context;
    const char **names = allocate(context->pattern_count + 1, sizeof *names);
    for (size_t i = 0; i < context->pattern_count; i++) {
        names[i] = context->patterns[i].line.keyword->text;
    }
    const char *text = word->text + 1;
    size_t found;
    const bool known = scan_name(word, &text, "pattern", names, context->pattern_count, &found);
    free(names);
    if (!known) {
        return false;
    }
    int transposition = 0;
    if (*text && (!strchr("+-", *text) || !scan_number(&text, &transposition) || *text)) {
        return report_unreadable(word);
    }
    Pattern *pattern = &context->patterns[found];
    pattern->played = true;
    const Manner callers = player->track->manner;
    player->track->manner.transposition += transposition;
    const bool ok = play_nested(player, word, pattern->line.keyword + 1, pattern->line.end);
    player->track->manner = callers;
    return ok;
}

// Moves *word from the '[' to its ']'.
static bool play_repeat(Player *player, const Word **word, const Word *end) {
    const Word *opener = *word;
    for (int open = 1; open > 0; open += ((*word)->text[0] == '[') - ((*word)->text[0] == ']')) {
        if (++*word == end) {
            return report_word(opener, "this repeat never ends; close it like ]2");
        }
    }
    const char *text = (*word)->text + 1;
    int times;
    if (!scan_number(&text, &times) || *text || times < 1 || times > MAX_REPEATS) {
        return report_word(*word, "the repeat needs a count from 1 to %d; close it like ]2",
                           MAX_REPEATS);
    }
    while (times-- > 0) {
        if (!play_nested(player, opener, opener + 1, *word)) {
            return false;
        }
    }
    return true;
}

static bool check_bar(const Player *player, const Word *word) {
    const int bar = player->context->bar_length;
    const int past = player->track->duration % bar;
    const bool overfull = past <= bar / 2;
    const double sixteenths = (double)(overfull ? past : bar - past) / SHORTEST_NOTE;
    return past == 0 ||
           report_word(word, "the bar that ends here is %.3g/16 too %s on %s; mend its lengths",
                       sixteenths, overfull ? "long" : "short",
                       CHANNEL_NAMES[player->track->channel]);
}

static bool set_octave(Track *track, const Word *word) {
    const char *text = word->text + 1;
    int *octave = &track->manner.octave;
    return (scan_number(&text, octave) && !*text && *octave >= 0 && *octave <= HIGHEST_OCTAVE) ||
           report_word(word, "there is no octave '%s'; use o0 to o%d", word->text, HIGHEST_OCTAVE);
}

static bool set_instrument(Player *player, const Word *word) {
    if (player->track->channel == NOISE) {
        return report_word(word, "noise takes no instrument; name a drum for each beat instead");
    }
    const char *text = word->text + 1;
    return scan_sound(player, word, &text, INSTRUMENT, &player->track->instrument) &&
           (!*text || report_unreadable(word));
}

static bool play_word(Player *player, const Word **at, const Word *end) {
    const Word *word = *at;
    Manner *manner = &player->track->manner;
    // A longer name is a drum's, whatever letter it starts with.
    switch (name_length(word->text) > 1 ? '\0' : word->text[0]) {
    case '|':
        return check_bar(player, word);
    case '[':
        return play_repeat(player, at, end);
    case ']':
        return report_word(word, "this repeat never began; open it with [");
    case '$':
        return play_pattern(player, word);
    case '@':
        return set_instrument(player, word);
    case 'o':
        return set_octave(player->track, word);
    case 'l':
        return parse_length(word, word->text + 1, manner->length, &manner->length);
    default:
        return play_note(player, word);
    }
}

static bool play_words(Player *player, const Word *word, const Word *end) {
    for (; word < end; word++) {
        if (++player->words_played > MAX_WORDS_PLAYED) {
            return report_word(word, "this is repeated too often; lower the repeat counts");
        }
        if (!play_word(player, &word, end)) {
            return false;
        }
    }
    return true;
}

void track_start(Track *track, Channel channel) {
    *track = (Track){.channel = channel,
                     .instrument = NO_INSTRUMENT,
                     .manner = {.octave = FIRST_OCTAVE, .length = WHOLE_NOTE / 4}};
}

bool track_add_line(Track *track, Line line, const Context *context) {
    Player player = {.track = track, .context = context};
    track->last_word = line.end - 1;
    return play_words(&player, line.keyword + 1, line.end);
}
