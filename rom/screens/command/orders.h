// The player's orders. Each is answered by a mark and a sound, or by the reason it was refused.
#ifndef COMMAND_ORDERS_H
#define COMMAND_ORDERS_H

#include <stdint.h>

// Refusals that come from the screen, numbered after those of the rules.
#include "rules/command/order.h"
typedef enum {
    REFUSAL_NO_IDLE_WORKER = REFUSAL_KINDS,
    REFUSAL_NO_ARMY
} ScreenRefusal;

void refuse(uint8_t refusal);

// Carries out player.action at the cursor.
void order_action(void);

// Carries out the chosen item of `menu`, or begins placing it.
void order_menu_choice(void);

// Leaves the site's top left cell in command_order, and returns its size.
uint8_t site_locate(void);

// Sets player.refusal for the outline.
void site_check(void);

void order_site(void);

#endif
