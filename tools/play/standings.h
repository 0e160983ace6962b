// The results of many matches as a table, by start and by side.
#ifndef PLAY_STANDINGS_H
#define PLAY_STANDINGS_H

#include "play/match.h"

#include <stddef.h>

void print_standings(const MatchResult *results, size_t count,
                     const char *const leaders[COMMAND_SIDES]);

#endif
