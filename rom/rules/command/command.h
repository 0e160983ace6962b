// The rules of Command, for the cartridge and the host alike.
#ifndef COMMAND_H
#define COMMAND_H

#include "portable.h"
#include "rules/command/order.h"
#include "rules/command/state.h"
#include "rules/command/tables.h"

extern CommandState command;
extern CommandOrder command_order;

FAR_BEGIN(BANK_COMMAND_RULES)

// Begins a match on the map just copied into command.level, and sets every other byte.
void command_start(void);

// Does a fifteenth of a tick. Once there is an outcome, only the clock moves.
void command_slice(void);

// Carries out command_order. Returns ORDER_ACCEPTED, or a Refusal and changes nothing.
uint8_t command_give_order(void);

// What command_give_order would return. Changes nothing: for a site's outline, or a menu.
uint8_t command_check_order(void);

FAR_END

#endif
