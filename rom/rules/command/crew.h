// The units that an order names.
#ifndef COMMAND_CREW_H
#define COMMAND_CREW_H

#include <stdint.h>

// The flags that outlast a new order.
#define UNIT_KEPT_FLAGS (UNIT_FACES_LEFT | UNIT_WALKING | UNIT_HAS_GOLD | UNIT_HAS_WOOD)

// Both count only living units of the order's side, and only those of `kind` unless it is 0.
uint8_t crew_exists(uint8_t kind);
// Gives each the actor's job, target and goal, and starts it walking straight there.
void assign_crew(uint8_t kind);

#endif
