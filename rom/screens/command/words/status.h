// The left of the player's bar: the stores, each with its last gain or loss, and the men.
#ifndef COMMAND_STATUS_H
#define COMMAND_STATUS_H

#include "portable.h"

FAR_BEGIN(BANK_COMMAND_WORDS)

void status_open(void);

// Rewrites whatever has changed.
void status_update(void);

FAR_END

#endif
