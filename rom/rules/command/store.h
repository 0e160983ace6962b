// Each side's gold and wood.
#ifndef COMMAND_STORE_H
#define COMMAND_STORE_H

#include <stdint.h>

typedef struct {
    uint8_t side, gold, wood;
} Bill;

// What the functions below work on.
extern Bill bill;

// These set the amounts and leave the side.
void bill_for_unit(uint8_t kind);
void bill_for_building(uint8_t kind);
void bill_for_repair(void);

// ORDER_ACCEPTED, or the Refusal that names what is short.
uint8_t check_bill(void);
void pay_bill(void);
// A full store takes no more.
void credit_bill(void);

#endif
