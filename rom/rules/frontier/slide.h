// The part of a move of the window that cannot be divided.
#ifndef FRONTIER_SLIDE_H
#define FRONTIER_SLIDE_H

#include "portable.h"

// It is unrolled, and the ledger's bank has the room.
FAR_BEGIN(BANK_FRONTIER_LEDGER)

// Moves cells, planes, pieces, goals and pending changes a chunk the other way from
// FRONTIER.window.shift. The new band is covered. Goals that fall outside stop at the rim.
void slide_window(void);

FAR_END

#endif
