// The first line of a lone player's guide. It has, in order of need: the verdict, anything urgent,
// the lesson's step, the mission's goal, or a newcomer's next move.
#ifndef COMMAND_ADVICE_H
#define COMMAND_ADVICE_H

#include "portable.h"

// Only for this folder: works it out and writes it, all at once.
void advice_rewrite(void);

FAR_BEGIN(BANK_COMMAND_WORDS)

// At the start of a match, whatever the seats.
void advice_open(void);

// Does a little more of the working out. After the last of it, writes whatever has changed.
void advice_survey(void);

FAR_END

#endif
