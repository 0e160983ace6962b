// A level as text, which every kind of level file becomes before it is understood.
#ifndef LEVEL_LEVEL_TEXT_H
#define LEVEL_LEVEL_TEXT_H

#include "level/level.h"
#include "level/origins.h"

typedef struct {
    const char *path;
    LevelKind kind;
    char *text;
    Origins *origins; // NULL if the file is this text
    bool is_flawed;   // part of the file is not in the text, and has been reported
} LevelText;

// Loads a file by its extension, or reports why not. Free the text either way.
bool level_text_load(const char *path, LevelText *text);
// Fills the level, a map's briefing included, or reports every problem.
bool level_parse(const LevelText *text, Level *level);
// Reports the same, and with it what is legal but seldom meant.
bool level_check(const LevelText *text);
void level_text_free(LevelText *text);

#endif
