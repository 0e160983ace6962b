// The campaign's page: how far it has come, and the chosen mission's chart and goal.
#ifndef COMMAND_MISSION_LIST_H
#define COMMAND_MISSION_LIST_H

#include <stdint.h>

// Moves match_mission and page_map among the missions that are won or open. Returns 0 for B.
// The picture is off before and after.
uint8_t mission_list_page(void);

#endif
