// The page that explains as much of sun and power as the map has.
#ifndef COMMAND_ALMANAC_H
#define COMMAND_ALMANAC_H

#include <stdint.h>

void almanac_draw(void);

// Returns a PauseAnswer.
uint8_t almanac_listen(void);

#endif
