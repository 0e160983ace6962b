// A level in memory as the text of a .room or .map file.
#ifndef LEVEL_LEVEL_WRITE_H
#define LEVEL_LEVEL_WRITE_H

#include "level/level.h"

// Appends text, without a NUL, that reads back as the same level. Defaults are left out. The level
// may be unfinished, but each kind and count in it must be within its table.
void level_write_text(const Level *level, Bytes *text);

#endif
