// Whether command_order may be carried out.
#ifndef COMMAND_ORDER_CHECK_H
#define COMMAND_ORDER_CHECK_H

#include <stdint.h>

// The piece that the order is about, or NO_PIECE.
extern uint8_t order_subject;

// Returns a Refusal. One that passes leaves the focus on the order's place, and the bill made out.
uint8_t check_order(void);

// What command_give_order does. The opponent calls this, so the entry point is for people's orders.
uint8_t carry_out_order(void);

// Whether the order is the second casting of its side's knot.
uint8_t order_undoes_knot(void);

#endif
