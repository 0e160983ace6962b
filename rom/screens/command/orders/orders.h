// The player's orders. Each is answered by a mark and a sound, or by the reason it was refused.
#ifndef COMMAND_ORDERS_H
#define COMMAND_ORDERS_H

#include <stdint.h>

#include "portable.h"

// Takes a Refusal or a Notice.
void refuse(uint8_t notice);

// Carries out an item of the menu, or begins placing or aiming it.
void order_item(uint8_t item);

// Places the site, or casts the spell.
void order_here(void);

// Takes up the cable under the cursor.
void order_cut(void);

// Lays the next of a run.
void order_run(void);

FAR_BEGIN(BANK_COMMAND_ORDERS)

// What B does at the cursor. Pressed twice, a march becomes a plain move.
void order_obvious(uint8_t is_twice);

// Sets player.notice for the outline.
void site_check(void);

FAR_END

#endif
