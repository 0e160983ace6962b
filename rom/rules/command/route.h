// Choosing the actor's next step towards the focus. All units with one goal share one field, and
// walk straight at the goal until it is ready.
#ifndef COMMAND_ROUTE_H
#define COMMAND_ROUTE_H

#include "rules/command/actor.h"

#define NO_FIELD 0xFF
// Units cross a cell in lanes, by their number, so that a column does not walk in single file.
#define FIRST_LANE 2
#define LANES 4

// These three return 0 when there is no way, with the focus on the nearest cell that can be
// reached. Follows the field to the focus, which is the middle of a cell or a building.
uint8_t travel(void);
// Walks straight at the focus, and takes a field only after meeting a wall: for short errands.
uint8_t approach(void);
// The same, for a focus that may lie anywhere in its cell.
uint8_t approach_point(void);

// Has every field made again when it is next used.
void outdate_fields(void);

// Frees the fields that a time knot borrows. None is taken for them while it lasts.
void give_up_last_fields(void);

// The field whose goal is the focus, or NO_FIELD.
uint8_t field_for_focus(void);
// Sets the actor's step one cell down the field. Returns 0 if no neighbour is lower.
uint8_t descend(uint8_t field);

#endif
