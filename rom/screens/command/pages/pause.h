// The pause: a chart of the battle, on which orders can be given, and the objective.
#ifndef COMMAND_PAUSE_H
#define COMMAND_PAUSE_H

#include <stdint.h>

#include "portable.h"

typedef enum {
    PAUSE_RESUME,
    PAUSE_LOOK, // at the cursor's new place, with the rules still stopped
    PAUSE_QUIT,
    // Only between this folder's pages.
    PAUSE_HELP,
    PAUSE_CONTROLS,
    PAUSE_ALMANAC,
    PAUSE_BRIEFING
} PauseAnswer;

// Whether one of the pause's pages is reading the pad.
extern uint8_t pause_listening;

FAR_BEGIN(BANK_COMMAND_PAGES)

// For the player in front. The picture is off before and after, and VRAM is spoiled.
uint8_t pause_page(void);

FAR_END

#endif
