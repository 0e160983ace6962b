// All that is shown and sounded on the field besides the land, the units and the cursors.
#ifndef COMMAND_SHOWS_H
#define COMMAND_SHOWS_H

#include "portable.h"

FAR_BEGIN(BANK_COMMAND_SHOWS)

// At the start of a match, before the views are drawn.
void shows_open(void);

// Once a frame: shows and sounds what the rules did in the last.
void shows_follow(void);

FAR_END

#endif
