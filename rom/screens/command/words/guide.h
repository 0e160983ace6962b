// The upper bar of a lone player: the advice, and under it the menu or what is pointed at.
#ifndef COMMAND_GUIDE_H
#define COMMAND_GUIDE_H

#include "portable.h"

FAR_BEGIN(BANK_COMMAND_WORDS)

void guide_open(void);

// Marks the detail stale if the piece it describes, or the hour, has changed.
void guide_watch(void);

void guide_write_detail(void);

FAR_END

#endif
