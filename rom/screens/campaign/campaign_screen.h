// Everything round Siege's rooms: the story, the map and passwords.
#ifndef SCREENS_CAMPAIGN_CAMPAIGN_SCREEN_H
#define SCREENS_CAMPAIGN_CAMPAIGN_SCREEN_H

#include <stdint.h>

#include "portable.h"

// Which page is reading the pad.
enum {
    PAGE_NONE,
    PAGE_STORY,
    PAGE_MAP,
    PAGE_START_OVER,
    PAGE_PASSWORD,
    PAGE_TALLY,
    PAGE_VICTORY
};

extern uint8_t campaign_page;

// Each begins and ends with the picture off.
FAR_BEGIN(BANK_CAMPAIGN)
// Plays until the player leaves the map. With nothing solved, begins with the opening instead.
void campaign_screen(void);
// Asks for a password, and goes on to the map if one of Siege's is accepted. Returns the mission
// that one of Command's has opened, or else 0.
uint8_t campaign_from_password(void);
// Plays a packed shelf's rooms from campaign_room until maps are due or, past the last, shows the
// ending. Leaves campaign_room at what comes next, which is 0 after the ending or a quit.
void campaign_play_packed(void);
FAR_END

#endif
