// Takes the player to any place on the land.
#ifndef FRONTIER_TRAVEL_H
#define FRONTIER_TRAVEL_H

#include "portable.h"
#include "rules/frontier/state.h"

FAR_BEGIN(BANK_FRONTIER_PAGES)

// With the picture off and the window still: brings the window round a cell, which must be in RAM,
// and puts the cursor on it with nothing picked. The match must then be shown anew.
void travel_to_cell(const WorldCell *cell);

FAR_END

#endif
