// The province map.
#ifndef SCREENS_CAMPAIGN_MAP_H
#define SCREENS_CAMPAIGN_MAP_H

#include <stdint.h>

// Lets the player move campaign_room. Returns 1 to play it, or 0 to leave for the title. Begins and
// ends with the picture off.
uint8_t map_choose(void);

#endif
