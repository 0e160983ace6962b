#ifndef SCREENS_TITLE_SCREEN_H
#define SCREENS_TITLE_SCREEN_H

#include <stdint.h>

#include "portable.h"

enum {
#ifndef BOARD_UNROM
    TITLE_TOUR,
#endif
    TITLE_SIEGE,
#ifndef BOARD_UNROM
    TITLE_COMMAND,
    TITLE_COMMAND_FOR_TWO,
    TITLE_FRONTIER,
#endif
    TITLE_PASSWORD,
#ifndef BOARD_UNROM
    TITLE_WORKSHOP,
#endif
    TITLE_OPTIONS,
    TITLE_ITEMS
};

FAR_BEGIN(BANK_TITLE_SCREEN)
// Shows the menu with the pointer on one TITLE_ choice, and returns the one taken.
// Left alone, it returns with a demonstration begun instead (see demo.h).
// Begins and ends with the picture off.
uint8_t title_screen(uint8_t first_choice);
FAR_END

#endif
