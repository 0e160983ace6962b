// For a search, which must know when two states have one future. Only the host has it.
#ifndef RULES_SIEGE_ESSENCE_H
#define RULES_SIEGE_ESSENCE_H

#include "rules/siege/siege.h"

// Zeroes the reports, the count of actions, and whatever else no later step can depend on.
void siege_essence(SiegeState *state);

#endif
