// A unit's life: its arrival, its turns and its death.
#ifndef COMMAND_UNIT_H
#define COMMAND_UNIT_H

#include <stdint.h>

// A dead unit's place stays free until all who were after it have had a turn to notice.
#define MOURNING_TURNS 2

// Puts a unit at the focus, on guard, and makes it the actor. The caller counts it in the
// population. Returns 0 if the side has no free place.
uint8_t add_unit(uint8_t side, uint8_t kind);
void kill_unit(void);

// The rest of the actor's turn, when routine.h has found it out of the ordinary. It searches for
// enemies only if `watchful`.
void decide(uint8_t watchful);

// Takes a step towards the actor's post, or holds it.
void keep_post(void);
// Whether the actor is in the cell at the focus, or beside it if nobody can stand there.
uint8_t has_arrived(void);
// The actor's goal cannot be reached: it goes to the focus instead, with this job.
void give_up(uint8_t job);

#endif
