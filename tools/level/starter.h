// The levels that `kohei new` gives a designer to begin from.
#ifndef LEVEL_STARTER_H
#define LEVEL_STARTER_H

#include "level/level.h"

// Appends its text, with the legend in comments.
void write_starter(LevelKind kind, Bytes *text);

#endif
