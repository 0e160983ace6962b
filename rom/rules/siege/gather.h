// Copying scattered bytes of the state, for the journal. gather_6502.s is the cartridge's twin.
#ifndef RULES_SIEGE_GATHER_H
#define RULES_SIEGE_GATHER_H

#include <stddef.h>

#include "rules/siege/siege.h"

// All that the journal copies lies within 256 bytes of here.
#define GATHERED_FROM ((uint8_t *)&siege + offsetof(SiegeRoom, carry))

extern uint8_t *gather_to;
IN_ZERO_PAGE("gather_to")
extern uint8_t gather_length; // 1 to 128
IN_ZERO_PAGE("gather_length")

void siege_gather(const uint8_t *offsets);

#endif
