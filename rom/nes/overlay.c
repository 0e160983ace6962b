#include "nes/overlay.h"

#include <stdint.h>
#include <string.h>

// From the linker config, where a size is given as an address.
extern uint8_t _SIEGE_START__[], _SIEGE_SIZE__[];
extern uint8_t _MATCH_START__[], _MATCH_SIZE__[];

void overlay_clear(void) {
    memset(_SIEGE_START__, 0, (size_t)_SIEGE_SIZE__);
#ifndef BOARD_UNROM
    memset(_MATCH_START__, 0, (size_t)_MATCH_SIZE__);
#endif
}
