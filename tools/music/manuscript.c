#include "music/manuscript.h"

#include "io/input.h"
#include "io/spelling.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#define BLANKS " \t"

enum {
    // Beyond every limit in a score, yet safe to add and multiply.
    HUGE_NUMBER = 9999
};

const char *const BLOCK_KEYWORDS[BLOCK_KINDS] = {"instrument", "drum", "effect", "song"};

static size_t word_length(const char *text) {
    return strchr("[|", *text) ? 1 : 1 + strcspn(text + 1, BLANKS "\n;[]|");
}

static void add_word(Manuscript *manuscript, Word word) {
    if (manuscript->word_count == manuscript->word_capacity) {
        manuscript->word_capacity = 2 * manuscript->word_capacity + 1;
        manuscript->words = reallocate(manuscript->words, manuscript->word_capacity, sizeof word);
    }
    manuscript->words[manuscript->word_count++] = word;
}

// A carriage return with no line feed after it ends a line too.
static void mend_line_ends(char *text) {
    for (; (text = strchr(text, '\r')); text++) {
        *text = text[1] == '\n' ? ' ' : '\n';
    }
}

static void split_words(Manuscript *manuscript, const char *path, const char *text) {
    const char *line_start = text;
    size_t line = 1;
    size_t last_word_line = 0;
    while (*(text += strspn(text, BLANKS))) {
        if (*text == '\n') {
            line_start = ++text;
            line++;
        } else if (*text == ';') {
            text += strcspn(text, "\n");
        } else {
            const size_t length = word_length(text);
            char *copy = memcpy(allocate(length + 1, 1), text, length);
            const bool starts_line = line != last_word_line && *text != '|';
            add_word(manuscript,
                     (Word){copy, path, line, (size_t)(text - line_start) + 1, starts_line});
            last_word_line = line;
            text += length;
        }
    }
}

static BlockKind heading_kind(const Word *word) {
    BlockKind kind = INSTRUMENT;
    while (kind < BLOCK_KINDS && !word_is(word, BLOCK_KEYWORDS[kind])) {
        kind++;
    }
    return kind;
}

static bool add_block(Manuscript *manuscript, BlockKind kind, Line heading) {
    const Word *name = heading.keyword + 1;
    if (!line_has_values(heading, 1, "my-name") || !check_name(name)) {
        return false;
    }
    for (size_t i = 0; i < manuscript->block_count; i++) {
        const Word *other = manuscript->blocks[i].name;
        if (manuscript->blocks[i].kind == kind && word_is(other, name->text)) {
            return report_word(name, "%s '%s' is already at %s:%zu; rename one",
                               BLOCK_KEYWORDS[kind], name->text, other->path, other->line);
        }
    }
    manuscript->blocks = reallocate(manuscript->blocks, manuscript->block_count + 1, sizeof(Block));
    manuscript->blocks[manuscript->block_count++] = (Block){kind, name, heading.end, heading.end};
    return true;
}

static bool split_blocks(Manuscript *manuscript) {
    const Block everything = {.first = manuscript->words,
                              .end = manuscript->words + manuscript->word_count};
    for (Line line = {0}; next_line(&everything, &line);) {
        const BlockKind kind = heading_kind(line.keyword);
        if (kind == BLOCK_KINDS) {
            manuscript->blocks[manuscript->block_count - 1].end = line.end;
        } else if (!add_block(manuscript, kind, line)) {
            return false;
        }
    }
    return true;
}

static bool read_words(Manuscript *manuscript, const char *path) {
    char *text = input_read_text(path);
    if (!text) {
        return false;
    }
    const size_t first = manuscript->word_count;
    mend_line_ends(text);
    split_words(manuscript, path, text);
    free(text);
    if (manuscript->word_count == first) {
        return report_text(path, 1, 1,
                           "the file is empty; add an instrument, drum, effect or song");
    }
    size_t kind;
    return word_choice(&manuscript->words[first], "heading", BLOCK_KEYWORDS, BLOCK_KINDS, &kind);
}

bool manuscript_read(Manuscript *manuscript, char *const *paths, size_t path_count) {
    for (size_t i = 0; i < path_count; i++) {
        if (!read_words(manuscript, paths[i])) {
            return false;
        }
    }
    return split_blocks(manuscript);
}

void manuscript_free(Manuscript *manuscript) {
    for (size_t i = 0; i < manuscript->word_count; i++) {
        free(manuscript->words[i].text);
    }
    free(manuscript->words);
    free(manuscript->blocks);
}

bool next_line(const Block *block, Line *line) {
    line->keyword = line->end ? line->end : block->first;
    if (line->keyword == block->end) {
        return false;
    }
    line->end = line->keyword + 1;
    while (line->end < block->end && !line->end->starts_line) {
        line->end++;
    }
    return true;
}

bool word_is(const Word *word, const char *text) {
    return strcmp(word->text, text) == 0;
}

bool word_choice(const Word *word, const char *what, const char *const *known, size_t count,
                 size_t *choice) {
    Spelling spelling = {.typed = word->text};
    for (*choice = 0; *choice < count; ++*choice) {
        if (word_is(word, known[*choice])) {
            return true;
        }
        spelling_offer(&spelling, known[*choice]);
    }
    return report_word(word, "unknown %s '%s'; did you mean '%s'?", what, word->text,
                       spelling.nearest);
}

bool line_has_values(Line line, size_t count, const char *example) {
    const size_t given = (size_t)(line.end - line.keyword) - 1;
    if (given > count) {
        const Word *extra = line.keyword + 1 + count;
        return report_word(extra, "'%s' is a word too many; remove it", extra->text);
    }
    return given == count || report_word(line.keyword, "a value is missing; write it like '%s %s'",
                                         line.keyword->text, example);
}

bool line_number(Line line, int lowest, int highest, int *number) {
    if (line.end - line.keyword > 2) {
        return line_has_values(line, 1, "");
    }
    const Word *last = line.end - 1;
    const char *text = last->text;
    if (!scan_number(&text, number) || *text || *number < lowest || *number > highest) {
        return report_word(last, "bad %s; give a number from %d to %d", line.keyword->text, lowest,
                           highest);
    }
    return true;
}

bool check_name(const Word *name) {
    return !name->text[name_length(name->text)] ||
           report_word(name, "'%s' cannot be a name; use small letters, with hyphens between them",
                       name->text);
}

bool scan_char(const char **text, char wanted) {
    const bool found = **text == wanted;
    *text += found;
    return found;
}

bool scan_number(const char **text, int *number) {
    if (!isdigit((unsigned char)(*text)[**text == '-' || **text == '+'])) {
        return false;
    }
    char *end;
    const long value = strtol(*text, &end, 10);
    *number = (int)MAX(-HUGE_NUMBER, MIN(value, HUGE_NUMBER));
    *text = end;
    return true;
}

bool scan_note(const char **text, int *semitones) {
    static const char KEYBOARD[] = "c d ef g a b";
    if (**text < 'a' || **text > 'g') {
        return false;
    }
    *semitones = (int)(strchr(KEYBOARD, *(*text)++) - KEYBOARD);
    if (scan_char(text, '+')) {
        ++*semitones;
    } else if (scan_char(text, '-')) {
        --*semitones;
    }
    return true;
}

size_t name_length(const char *text) {
    size_t length = 0;
    while (islower((unsigned char)text[length]) ||
           (length > 0 && text[length] == '-' && islower((unsigned char)text[length + 1]))) {
        length++;
    }
    return length;
}
