// The page before a match: which map, and who sits where.
#ifndef COMMAND_MUSTER_H
#define COMMAND_MUSTER_H

#include <stdint.h>

#include "portable.h"

FAR_BEGIN(BANK_COMMAND_PAGES)

// Begins from `seating`. Leaves the choices in it and in command.level, or returns 0 to go back.
// The picture is off before and after.
uint8_t muster_page(void);

FAR_END

#endif
