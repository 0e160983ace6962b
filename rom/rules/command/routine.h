// Most turns change nothing: a soldier reloads, a guard sees nobody, a column keeps to its field.
// Those are settled here, in a fraction of the time that unit.h takes to decide.
#ifndef COMMAND_ROUTINE_H
#define COMMAND_ROUTINE_H

#include <stdint.h>

// Added to a unit's number, has it search for enemies in this turn.
#define WATCHFUL 0x80

void unit_turn(uint8_t unit);

// Writes the actor's job, goal and step back to the state.
void save_unit(void);

// Following a field, a unit needs a new step only once it has entered the cell of the last.
uint8_t is_mid_step(void);

#endif
