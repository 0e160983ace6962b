// Where a player is looking as a match opens.
#ifndef COMMAND_FIRST_LOOK_H
#define COMMAND_FIRST_LOOK_H

#include "portable.h"

FAR_BEGIN(BANK_COMMAND_ORDERS)

// Puts the cursor of the player in front beside his Keep, and has the camera go after it.
void cursor_open(void);

FAR_END

#endif
