// The rules of Command, for the cartridge and the host alike.
#ifndef COMMAND_H
#define COMMAND_H

#include "portable.h"
#include "rules/command/order.h"
#include "rules/command/state.h"
#include "rules/command/tables.h"

extern CommandState command;
extern CommandOrder command_order;

// The side that owns a piece, or NO_SIDE for a mine. Every bank can call it.
uint8_t piece_side(uint8_t piece);

FAR_BEGIN(BANK_COMMAND_WORLD)

// Begins a match on what was just put in command.level and command.scenario, and sets every other
// byte.
void command_start(void);

FAR_END

FAR_BEGIN(BANK_COMMAND_RULES)

// Does a fifteenth of a tick. Once there is an outcome, the fog lifts and the victor takes over.
void command_slice(void);

// Carries out command_order. Returns ORDER_ACCEPTED, or a Refusal and changes nothing.
uint8_t command_give_order(void);

// What command_give_order would return. Changes nothing: for a site's outline, or a menu.
uint8_t command_check_order(void);

FAR_END

#endif
