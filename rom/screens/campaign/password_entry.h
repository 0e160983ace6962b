// Six dials on which to spell a password.
#ifndef SCREENS_CAMPAIGN_PASSWORD_ENTRY_H
#define SCREENS_CAMPAIGN_PASSWORD_ENTRY_H

#include <stdint.h>

// Returns whether one was accepted, and saved. Begins and ends with the picture off.
uint8_t password_entry(void);

#endif
