// Reads the text of a briefing, and wraps its speeches to the width of the screen.
#ifndef LEVEL_BRIEFING_TEXT_H
#define LEVEL_BRIEFING_TEXT_H

#include "rules/command/briefing_format.h"

#include <stdbool.h>
#include <stddef.h>

#define BRIEFING_EXTENSION ".briefing"

typedef struct {
    Argument argument;
    char lines[MAX_SPEECHES * MAX_SPEECH_LINES][BRIEFING_COLUMNS];
} Briefing;

// Reads a file, or reports every problem in it.
bool briefing_read(const char *path, Briefing *briefing);

// The same for the file that has a map's name but for its extension. Without one, nobody speaks.
bool briefing_read_beside(const char *map_path, Briefing *briefing);
// That file's name, for the caller to free.
char *briefing_path_beside(const char *map_path);

// How many of its first bytes the cartridge needs: none if nobody speaks.
size_t briefing_size(const Briefing *briefing);

#endif
