// The next step for a newcomer who plays alone, worked out from the state of the match.
#ifndef COMMAND_ADVICE_H
#define COMMAND_ADVICE_H

#include <stdint.h>

#include "portable.h"

extern const char *advice;

// The piece that the advice speaks of, or NO_PIECE.
extern uint8_t advice_piece;

FAR_BEGIN(BANK_COMMAND_WORDS)

// Looks over a few more of the side's units and buildings. After the last, renews the advice.
void advice_survey(void);

// All of that at once.
void advice_open(void);

FAR_END

#endif
