// The way into Frontier: take up the saved expedition, or found a new one.
#ifndef FRONTIER_EXPEDITION_GATE_H
#define FRONTIER_EXPEDITION_GATE_H

#include <stdint.h>

#include "portable.h"

// Where the pointer is. After the last come the digits of the land's number, which is its seed.
typedef enum {
    EXPEDITION_CONTINUE,
    EXPEDITION_NEW,
    EXPEDITION_FIRST_DIGIT
} ExpeditionChoice;

extern uint8_t expedition_choice;
extern uint16_t expedition_seed;

FAR_BEGIN(BANK_FRONTIER_PAGES)

// The picture is off before and after. Returns 1 with a live expedition in the ledger, or 0.
uint8_t expedition_gate_page(void);

FAR_END

#endif
