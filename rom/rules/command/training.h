// The queue of the building that is the actor.
#ifndef COMMAND_TRAINING_H
#define COMMAND_TRAINING_H

#include <stdint.h>

// The cells round a building, those at its front first. A small one lacks the last four.
#define DOORS 12

// Moves the focus to one of them, and returns 1 if a unit can stand there.
uint8_t focus_on_door(uint8_t door);

// Pays for a unit and counts it in the population. The order has been checked.
void queue_training(uint8_t kind);
// Undoes that for the last unit in the queue.
void cancel_training(void);

void training_turn(void);

#endif
