// Cuts score files into words, lines and blocks.
#ifndef MUSIC_MANUSCRIPT_H
#define MUSIC_MANUSCRIPT_H

#include "io/report.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char *text;
    const char *path;
    size_t line;
    size_t column;
    bool starts_line; // false for a '|' that carries the line above on
} Word;

// A keyword and the words after it.
typedef struct {
    const Word *keyword;
    const Word *end;
} Line;

typedef enum {
    INSTRUMENT,
    DRUM,
    EFFECT,
    SONG,
    BLOCK_KINDS
} BlockKind;

// A heading such as "song title", and its lines from `first` up to `end`.
typedef struct {
    BlockKind kind;
    const Word *name;
    const Word *first;
    const Word *end;
} Block;

// Start from {0}.
typedef struct {
    Word *words;
    size_t word_count;
    size_t word_capacity;
    Block *blocks;
    size_t block_count;
} Manuscript;

extern const char *const BLOCK_KEYWORDS[BLOCK_KINDS];

#define report_word(word, ...) report_text((word)->path, (word)->line, (word)->column, __VA_ARGS__)

bool manuscript_read(Manuscript *manuscript, char *const *paths, size_t path_count);
void manuscript_free(Manuscript *manuscript);

// Start from a Line of {0}. Returns false after the block's last line.
bool next_line(const Block *block, Line *line);

bool word_is(const Word *word, const char *text);
// Finds the word among `known`, or reports it as an unknown `what` and suggests the nearest.
bool word_choice(const Word *word, const char *what, const char *const *known, size_t count,
                 size_t *choice);
// Checks that the keyword has exactly `count` words after it.
bool line_has_values(Line line, size_t count, const char *example);
// Reads a line that holds one number.
bool line_number(Line line, int lowest, int highest, int *number);
bool check_name(const Word *name);

// These move *text past what they read, and return false if it is not there.
bool scan_char(const char **text, char wanted);
bool scan_number(const char **text, int *number);
// A letter with an optional + or -, as semitones above c.
bool scan_note(const char **text, int *semitones);
// Counts the letters and inner hyphens at the start of the text.
size_t name_length(const char *text);

#endif
