// What lies under the cursor, as far as the player can know, and so what B would do.
#ifndef COMMAND_HOVER_H
#define COMMAND_HOVER_H

#include <stdint.h>

#include "portable.h"

// The piece that player.action is about, just after hover_look.
extern uint8_t hover_subject;

FAR_BEGIN(BANK_COMMAND_ORDERS)

// Sets player.hover and player.action.
void hover_look(void);

FAR_END

#endif
