// The paper spirit on each Keep. It takes up any site that no worker is on the way to.
#ifndef COMMAND_WORLD_SHIKIGAMI_H
#define COMMAND_WORLD_SHIKIGAMI_H

#include <stdint.h>

void shikigami_turn(uint8_t side);

#endif
