// The first line of the guide in Frontier. It teaches what the player has yet to do, on cells that
// the numbers in view prove, and after that points to the camp or the next monument.
#ifndef FRONTIER_TUTOR_H
#define FRONTIER_TUTOR_H

#include <stdint.h>

#include "portable.h"

// Only for this folder.
void tutor_open(void);
void tutor_forget_hint(void);

FAR_BEGIN(BANK_FRONTIER_SCREEN)

// Does a little more of the working out, and points the arrow. Returns whether the words have
// changed; the first call after tutor_open always does.
uint8_t tutor_think(void);

// At the pen.
void tutor_write(void);

FAR_END

#endif
