// Reads `key: value` lines: finds each key's reader, and gives the readers their parts of speech.
#ifndef LEVEL_SETTINGS_H
#define LEVEL_SETTINGS_H

#include "level/source.h"

#include <stdint.h>

// A value being read, word by word. After its first problem every reader fails in silence.
typedef struct {
    Span rest;
    const char *example;
    Problems *problems;
    bool failed;
} Value;

typedef struct {
    const char *name;
    const char *example; // a right line, shown as the mend
    void (*read)(Value *value, void *draft);
    bool is_prose; // a ';' in it is not a comment
    bool repeats;
    bool has_lookalikes; // a Tiled property one letter from it may be the designer's own
} Key;

typedef struct {
    const Key *list;
    size_t count;
} Keys;

void read_settings(const Source *source, const Key *keys, size_t key_count, void *draft,
                   Problems *problems);

bool value_has_more(const Value *value);
// Fails if it has.
void value_end(Value *value);
// Where the next word is.
Place value_place(const Value *value);

// Each takes the next word, and leaves `result` alone if it fails. `what` names it in messages.
bool value_number(Value *value, const char *what, unsigned least, unsigned most, uint8_t *result);
bool value_amount(Value *value, const char *what, unsigned least, unsigned most, unsigned *result);
// A NULL among the names is skipped.
bool value_choice(Value *value, const char *what, const char *const *names, size_t count,
                  uint8_t *result);
// Takes the whole value, folded to the ASCII that the font has. `text` holds `limit` + 1 bytes.
bool value_prose(Value *value, const char *what, size_t limit, char *text);

#endif
