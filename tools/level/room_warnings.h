// What is legal in a room, but seldom meant.
#ifndef LEVEL_ROOM_WARNINGS_H
#define LEVEL_ROOM_WARNINGS_H

#include "level/grid.h"
#include "rules/siege/room.h"

// The grid must be sound, with its start.
void warn_of_room(const SiegeRoom *room, const Grid *grid, Problems *problems);

#endif
