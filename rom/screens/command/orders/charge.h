// The Tour's battle, which must be seen by a player who presses nothing.
#ifndef COMMAND_CHARGE_H
#define COMMAND_CHARGE_H

#include "portable.h"

FAR_BEGIN(BANK_COMMAND_ORDERS)

// Picks the player's army and puts the cursor between the Keeps, on which both armies then march.
void charge_begin(void);

FAR_END

#endif
