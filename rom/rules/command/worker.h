// A worker's turn in each of its gathering jobs.
#ifndef COMMAND_WORKER_H
#define COMMAND_WORKER_H

#include <stdint.h>

// Takes the actor towards the building under the focus. Returns 1 once it is there.
uint8_t go_to_building(void);

void harvest_turn(void);
void mine_turn(void);
void cut_turn(void);
// Walks to its goal and works there until its timer runs out. Frontier does the rest.
void defuse_turn(void);

#endif
