// Command as it is seen and played.
#ifndef COMMAND_SCREEN_H
#define COMMAND_SCREEN_H

#include <stdint.h>

#include "portable.h"

FAR_BEGIN(BANK_COMMAND_SCREEN)

// Offers the maps and seats, beginning with those for `players`, and plays one match.
// The picture is off before and after.
void command_screen(uint8_t players);

FAR_END

#endif
