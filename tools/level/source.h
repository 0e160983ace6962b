// Level text split into its `key: value` lines and grid rows, before either has a meaning.
#ifndef LEVEL_SOURCE_H
#define LEVEL_SOURCE_H

#include "level/problems.h"

#include <limits.h>
#include <wchar.h>

// Part of one line.
typedef struct {
    const wchar_t *text;
    size_t length;
    Place place;
} Span;

enum {
    QUOTED_LETTERS = 40
};

// Enough of a span to know it by, in UTF-8 that is safe to print.
typedef struct {
    char text[QUOTED_LETTERS * MB_LEN_MAX + sizeof "..."];
} Quote;

typedef struct {
    Span key, value;
} Setting;

typedef struct {
    wchar_t *text; // every span points into this
    Setting *settings;
    size_t setting_count;
    Span *rows;
    size_t row_count;
    Place end;
} Source;

// `letters` are those of the legend; they tell a row from a stray line. Returns false if the
// text is not UTF-8. Free the source either way.
bool source_split(const char *utf8, const char *letters, Source *source, Problems *problems);
// The same for text with no settings: each line that is not blank or a comment is a row.
bool source_split_prose(const char *utf8, Source *source, Problems *problems);
void source_free(Source *source);

bool is_blank(wchar_t letter);

// Returns where in `letters` this one is, in either case; or NULL.
const char *find_letter(const char *letters, wchar_t letter);

Quote quote(Span span);
Span span_slice(Span span, size_t from, size_t to);
// Drops a comment that ends the line.
Span span_before_comment(Span span);
// Takes the next word off the front, or an empty span at the end. Blanks and commas part words.
Span span_take_word(Span *rest);
// Compares with an ASCII word, in either case.
bool span_is(Span span, const char *word);

#endif
