// A page with the objective and the controls.
#ifndef COMMAND_PAUSE_H
#define COMMAND_PAUSE_H

#include <stdint.h>

#include "portable.h"

extern uint8_t command_paused;

FAR_BEGIN(BANK_COMMAND_WORDS)

// The picture is off before and after, and VRAM is spoiled. Returns whether to quit.
uint8_t pause_page(void);

FAR_END

#endif
