// The units that an order names.
#ifndef COMMAND_CREW_H
#define COMMAND_CREW_H

#include <stdint.h>

// The flags that outlast a new order. A miner is also called out of its mine.
#define UNIT_KEPT_FLAGS                                                                            \
    (UNIT_FACES_LEFT | UNIT_WALKING | UNIT_HAS_GOLD | UNIT_HAS_WOOD | UNIT_INSIDE)

// These count only the order's own living units, riders apart, and those of `kind` unless it is 0.
// The first, or NO_PIECE.
uint8_t first_of_crew(uint8_t kind);
// Does assign_unit for each.
void assign_crew(uint8_t kind);

// Gives a unit the actor's job, target and goal, and starts it walking straight there.
void assign_unit(uint8_t unit);

#endif
