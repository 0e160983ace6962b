// Six dials on which to spell a password.
#ifndef SCREENS_CAMPAIGN_PASSWORD_ENTRY_H
#define SCREENS_CAMPAIGN_PASSWORD_ENTRY_H

#include <stdint.h>

// The mission of Command that the accepted password opens, or 0 if it is Siege's.
extern uint8_t password_mission;

// Returns whether one was accepted, and saved. Begins and ends with the picture off.
uint8_t password_entry(void);

#endif
