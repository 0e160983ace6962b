#include "level/source.h"

#include "io/memory.h"

#include <ctype.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <wctype.h>

enum {
    NO_BREAK_SPACE = 0xA0,
    LONGEST_LONE_WORD = 15, // an unbroken run longer than this is a row, whatever its letters
};

bool is_blank(wchar_t letter) {
    return iswspace((wint_t)letter) || letter == NO_BREAK_SPACE;
}

const char *find_letter(const char *letters, wchar_t letter) {
    return letter > 0 && isascii(letter) ? strchr(letters, toupper(letter)) : NULL;
}

Quote quote(Span span) {
    Quote result = {""};
    char *end = result.text;
    for (size_t i = 0; i < MIN(span.length, QUOTED_LETTERS); i++) {
        const wchar_t letter = is_blank(span.text[i]) ? L' ' : span.text[i];
        end += wctomb(end, iswprint((wint_t)letter) ? letter : L'?');
    }
    strcpy(end, span.length > QUOTED_LETTERS ? "..." : "");
    return result;
}

Span span_slice(Span span, size_t from, size_t to) {
    return (Span){span.text + from, to - from, {span.place.line, span.place.column + from}};
}

static Span trim(Span span) {
    size_t from = 0;
    size_t to = span.length;
    while (to > 0 && is_blank(span.text[to - 1])) {
        to--;
    }
    while (from < to && is_blank(span.text[from])) {
        from++;
    }
    return span_slice(span, from, to);
}

Span span_before_comment(Span span) {
    for (size_t i = 0; i < span.length; i++) {
        if (span.text[i] == ';' && (i == 0 || is_blank(span.text[i - 1]))) {
            return trim(span_slice(span, 0, i));
        }
    }
    return span;
}

static bool parts_words(wchar_t letter) {
    return is_blank(letter) || letter == ',';
}

Span span_take_word(Span *rest) {
    size_t from = 0;
    while (from < rest->length && parts_words(rest->text[from])) {
        from++;
    }
    size_t to = from;
    while (to < rest->length && !parts_words(rest->text[to])) {
        to++;
    }
    const Span word = span_slice(*rest, from, to);
    *rest = span_slice(*rest, to, rest->length);
    return word;
}

bool span_is(Span span, const char *word) {
    size_t i = 0;
    while (i < span.length && word[i] && towlower((wint_t)span.text[i]) == (wint_t)word[i]) {
        i++;
    }
    return i == span.length && !word[i];
}

static bool looks_like_row(Span line, const char *letters) {
    size_t known = 0;
    size_t blanks = 0;
    for (size_t i = 0; i < line.length; i++) {
        known += find_letter(letters, line.text[i]) != NULL;
        blanks += is_blank(line.text[i]);
    }
    if (blanks == 0) {
        return 2 * known > line.length || line.length > LONGEST_LONE_WORD;
    }
    // Prose shares letters with the legend, so a line with gaps must be nearly all legend.
    return 4 * known > 3 * (line.length - blanks);
}

// Returns where the colon after a key is, or 0. A colon among grid letters is a slip in a row.
static size_t find_colon(Span line, const char *letters) {
    bool only_legend = true;
    for (size_t i = 0; i < line.length; i++) {
        const wchar_t letter = line.text[i];
        if (letter == ':') {
            return only_legend && looks_like_row(line, letters) ? 0 : i;
        }
        if (!iswalnum((wint_t)letter) && !is_blank(letter) && letter != '_' && letter != '-') {
            break;
        }
        only_legend = only_legend && find_letter(letters, letter);
    }
    return 0;
}

// Such as a terminal's colours. It is the whole fault of its line, and cannot be seen in a quote.
static bool is_free_of_codes(Span line, Problems *problems) {
    for (size_t i = 0; i < line.length; i++) {
        if (iswcntrl((wint_t)line.text[i]) && !is_blank(line.text[i])) {
            return problem_at(problems, span_slice(line, i, i).place,
                              "an unseen control code, U+%04X, is here; delete it",
                              (unsigned)line.text[i]);
        }
    }
    return true;
}

static void sort_line(Span line, const char *letters, Bytes *settings, Bytes *rows,
                      Problems *problems) {
    const Span bare = span_before_comment(line);
    if (bare.length == 0) {
        return;
    }
    if (!letters) {
        if (is_free_of_codes(line, problems)) {
            bytes_append(rows, &line, sizeof line);
        }
        return;
    }
    const size_t colon = find_colon(bare, letters);
    if (colon) {
        const Setting setting = {trim(span_slice(line, 0, colon)),
                                 trim(span_slice(line, colon + 1, line.length))};
        bytes_append(settings, &setting, sizeof setting);
    } else if (looks_like_row(bare, letters)) {
        bytes_append(rows, &bare, sizeof bare);
    } else if (is_free_of_codes(line, problems)) {
        problem_at(problems, line.place,
                   "'%s' is neither a setting nor a row of the grid; write 'key: value', or "
                   "start a comment with ';'",
                   quote(line).text);
    }
}

// Without `letters`, every line is a row.
static bool split(const char *utf8, const char *letters, Source *source, Problems *problems) {
    // Level text is UTF-8 whatever the user's locale, and so are the messages that quote it.
    setlocale(LC_CTYPE, "C.UTF-8");
    const size_t capacity = strlen(utf8) + 1;
    *source = (Source){.text = allocate(capacity, sizeof(wchar_t))};
    const bool decoded = mbstowcs(source->text, utf8, capacity) != (size_t)-1;

    // After a failure the text stops short at the fault, which gives its place.
    Bytes settings = {0};
    Bytes rows = {0};
    const wchar_t *next = source->text;
    for (size_t number = 1;; number++) {
        const Span line = {next, wcscspn(next, L"\r\n"), {number, 1}};
        if (decoded) {
            sort_line(trim(line), letters, &settings, &rows, problems);
        }
        next += line.length;
        if (!*next) {
            source->end = (Place){number, line.length + 1};
            break;
        }
        next += next[0] == '\r' && next[1] == '\n' ? 2 : 1;
    }
    source->settings = (void *)settings.data;
    source->setting_count = settings.size / sizeof(Setting);
    source->rows = (void *)rows.data;
    source->row_count = rows.size / sizeof(Span);
    return decoded ||
           problem_at(problems, source->end, "this letter is not UTF-8; save the file as UTF-8");
}

bool source_split(const char *utf8, const char *letters, Source *source, Problems *problems) {
    return split(utf8, letters, source, problems);
}

bool source_split_prose(const char *utf8, Source *source, Problems *problems) {
    return split(utf8, NULL, source, problems);
}

void source_free(Source *source) {
    free(source->text);
    free(source->settings);
    free(source->rows);
}
