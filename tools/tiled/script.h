// Level text as a group of lines for each key, one for the comments and one for the grid, and an
// order that shuffles them back together. The order reads ";*2 name / place*3 + / grid*13": two
// comments, a name, a blank line, three places, a comment that ends the last of them, and so on.
#ifndef TILED_SCRIPT_H
#define TILED_SCRIPT_H

#include "level/level_text.h"
#include "level/settings.h"

enum {
    MAX_KEYS = 32
};

typedef struct {
    char *text;   // a setting's value, a comment, or a row
    char *origin; // or NULL
} Line;

typedef struct {
    Line *lines;
    size_t count;
} Group;

// Start from {.keys}.
typedef struct {
    Keys keys;
    Group settings[MAX_KEYS]; // as the keys are
    Group comments, grid;
    char *cell_origins[MAP_SIZE][MAP_SIZE]; // by row; or NULL
} Script;

Keys keys_of(LevelKind kind);
// In either case. NULL if there is no such key.
Group *script_group(Script *script, const char *key);
// Takes both strings, and frees them.
void group_add(Group *group, char *text, char *origin);

// Takes apart sound text, but for its grid. Returns the order, for the caller to free.
char *script_split(Script *script, LevelKind kind, const char *text);
// Any order will do: lines that it leaves out go where they fit best.
void script_join(Script *script, const char *order, LevelText *text);
void script_free(Script *script);

#endif
