// What a building gives to its grid, and takes from it, in a round.
#ifndef COMMAND_SUN_LOAD_H
#define COMMAND_SUN_LOAD_H

#include <stdint.h>

// The building that these look at. It must be finished.
extern uint8_t load_slot;

uint8_t supply_of_building(void);
uint8_t demand_of_building(void);

#endif
