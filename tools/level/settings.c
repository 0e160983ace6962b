#include "level/settings.h"

#include "io/memory.h"
#include "io/spelling.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>
#include <wctype.h>

enum {
    DECIMAL = 10,
    LONGEST_FOLDING = 16
};

static const char *nearest_key(Span typed, const Key *keys, size_t count) {
    const Quote word = quote(typed);
    Spelling spelling = {.typed = word.text};
    for (size_t i = 0; i < count; i++) {
        spelling_offer(&spelling, keys[i].name);
    }
    return spelling.nearest;
}

static void read_value(const Key *key, Span text, void *draft, Problems *problems) {
    Value value = {key->is_prose ? text : span_before_comment(text), key->example, problems, false};
    key->read(&value, draft);
    value.example = key->example;
    value_end(&value);
}

void read_settings(const Source *source, const Key *keys, size_t key_count, void *draft,
                   Problems *problems) {
    Place *first = allocate(key_count, sizeof *first);
    for (size_t i = 0; i < source->setting_count; i++) {
        const Span typed = source->settings[i].key;
        size_t key = 0;
        while (key < key_count && !span_is(typed, keys[key].name)) {
            key++;
        }
        if (key == key_count) {
            problem_at(problems, typed.place, "unknown key '%s'; did you mean '%s'?",
                       quote(typed).text, nearest_key(typed, keys, key_count));
        } else if (first[key].line && !keys[key].repeats) {
            problem_at(problems, typed.place, "'%s' is already set %s; remove one of them",
                       keys[key].name, where(problems, first[key]).text);
        } else {
            first[key] = typed.place;
            read_value(&keys[key], source->settings[i].value, draft, problems);
        }
    }
    free(first);
}

bool value_has_more(const Value *value) {
    Span rest = value->rest;
    return !value->failed && span_take_word(&rest).length > 0;
}

void value_end(Value *value) {
    if (value_has_more(value)) {
        const Span extra = span_take_word(&value->rest);
        problem_at(value->problems, extra.place, "'%s' is one word too many; write it like '%s'",
                   quote(extra).text, value->example);
        value->failed = true;
    }
}

Place value_place(const Value *value) {
    Span rest = value->rest;
    return span_take_word(&rest).place;
}

static bool take_word(Value *value, const char *what, Span *word) {
    *word = span_take_word(&value->rest);
    if (!value->failed && word->length == 0) {
        problem_at(value->problems, word->place, "the %s is missing; write it like '%s'", what,
                   value->example);
        value->failed = true;
    }
    return !value->failed;
}

bool value_amount(Value *value, const char *what, unsigned least, unsigned most, unsigned *result) {
    Span word;
    if (!take_word(value, what, &word)) {
        return false;
    }
    wchar_t *end;
    const long number = wcstol(word.text, &end, DECIMAL);
    if (end != word.text + word.length || number < (long)least || number > (long)most) {
        value->failed = true;
        return problem_at(value->problems, word.place,
                          "the %s cannot be '%s'; give a number from %u to %u, as in '%s'", what,
                          quote(word).text, least, most, value->example);
    }
    *result = (unsigned)number;
    return true;
}

bool value_number(Value *value, const char *what, unsigned least, unsigned most, uint8_t *result) {
    unsigned amount;
    if (!value_amount(value, what, least, most, &amount)) {
        return false;
    }
    *result = (uint8_t)amount;
    return true;
}

bool value_choice(Value *value, const char *what, const char *const *names, size_t count,
                  uint8_t *result) {
    Span word;
    if (!take_word(value, what, &word)) {
        return false;
    }
    Bytes list = {0};
    for (size_t i = 0; i < count; i++) {
        if (!names[i]) {
            continue;
        }
        if (span_is(word, names[i])) {
            free(list.data);
            *result = (uint8_t)i;
            return true;
        }
        bytes_append(&list, ", ", list.size ? strlen(", ") : 0);
        bytes_append(&list, names[i], strlen(names[i]));
    }
    bytes_push(&list, '\0');
    problem_at(value->problems, word.place, "unknown %s '%s'; use one of: %s", what,
               quote(word).text, (const char *)list.data);
    free(list.data);
    value->failed = true;
    return false;
}

// Spells one letter in ASCII, such as o for an o with a macron. False if there is no such spelling.
static bool fold_letter(iconv_t folding, wchar_t letter, char ascii[LONGEST_FOLDING + 1]) {
    wchar_t plain = iswspace((wint_t)letter) ? L' ' : letter;
    char *from = (char *)&plain;
    char *to = ascii;
    size_t from_left = sizeof plain;
    size_t to_left = LONGEST_FOLDING;
    const bool converted = iconv(folding, &from, &from_left, &to, &to_left) != (size_t)-1;
    *to = '\0';
    // iconv's last resort is a question mark.
    return converted && !iswcntrl((wint_t)plain) && (letter == '?' || !strchr(ascii, '?'));
}

bool value_prose(Value *value, const char *what, size_t limit, char *text) {
    const Span prose = value->rest;
    value->rest = span_slice(prose, prose.length, prose.length);
    iconv_t folding = iconv_open("ASCII//TRANSLIT", "WCHAR_T");
    // Folding may bare a space at either end, which text could not hold if it were written again.
    size_t length = 0, trimmed_length = 0;
    Place overflow = prose.place;
    for (size_t i = 0; i < prose.length && !value->failed; i++) {
        const Span letter = span_slice(prose, i, i + 1);
        char ascii[LONGEST_FOLDING + 1] = "";
        if (!fold_letter(folding, letter.text[0], ascii)) {
            value->failed = true;
            problem_at(value->problems, letter.place,
                       "the font has no '%s' (U+%04X); spell the %s in Latin letters",
                       quote(letter).text, (unsigned)letter.text[0], what);
        }
        overflow = length <= limit ? letter.place : overflow;
        for (const char *next = ascii + (length ? 0 : strspn(ascii, " ")); *next; next++) {
            if (length < limit) {
                text[length] = *next;
            }
            length++;
            trimmed_length = *next == ' ' ? trimmed_length : length;
        }
    }
    iconv_close(folding);
    length = trimmed_length;
    if (length <= limit) {
        memset(text + length, '\0', limit + 1 - length);
    } else if (!value->failed) {
        value->failed = true;
        problem_at(value->problems, overflow,
                   "the %s has %zu letters and its box holds %zu; shorten it by %zu", what, length,
                   limit, length - limit);
    }
    return !value->failed;
}
