// What each button does, in Command or in Frontier.
#ifndef COMMAND_CONTROLS_H
#define COMMAND_CONTROLS_H

#include "portable.h"

FAR_BEGIN(BANK_COMMAND_PAGES)

// For the player in front. The picture is off before and after.
void controls_page(void);

FAR_END

#endif
