// Plays a script on the core. The lines of a .pad replay are a script already.
#ifndef NESTOPIA_SCRIPT_H
#define NESTOPIA_SCRIPT_H

#include "io/memory.h"

extern const char SCRIPT_HELP[];

// Stops at the first line that is wrong or fails, and reports it. Labels are the cartridge's.
// Appends to `sound`, unless that is NULL.
bool script_play(const char *path, const char *cartridge, Bytes *sound);

#endif
