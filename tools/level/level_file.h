// Writing a level in the form that a file's name asks for.
#ifndef LEVEL_LEVEL_FILE_H
#define LEVEL_LEVEL_FILE_H

#include "io/output.h"
#include "level/level.h"

// Whether the name ends in .bin, .room, .map, .tmx or .tmj.
bool level_can_write(const char *path);
// Adds the file, or reports why not. `text` is what the level was read from, which has its
// comments and its own spelling; it may be NULL.
bool level_write(const char *path, const Level *level, const char *text, Outputs *outputs);
// Adds a copy of the briefing beside one map for the other, unless that has its own.
bool level_carry_briefing(const char *from_path, const char *to_path, Outputs *outputs);

#endif
