// Command as it is seen and played.
#ifndef COMMAND_SCREEN_H
#define COMMAND_SCREEN_H

#include <stdint.h>

#include "portable.h"
#include "screens/command/pages/flow.h"

FAR_BEGIN(BANK_COMMAND_SCREEN)

// Shows pages and plays matches, from a FlowStep until the player leaves. The picture is off before
// and after.
void command_screen(uint8_t step);

FAR_END

#endif
