// The lines of the bars that both players share: the stores and the advice.
#ifndef COMMAND_STATUS_H
#define COMMAND_STATUS_H

#include <stdint.h>

#include "portable.h"

// The advice on show. Clearing it has the line written again.
extern const char *advice_shown;

FAR_BEGIN(BANK_COMMAND_WORDS)

void status_open(void);

// Rewrites one number or the enemy's bearing, if any has changed.
void status_write_stores(void);

// Whether there is new advice, and no menu has borrowed its line.
uint8_t status_advice_due(void);
void status_write_advice(void);

FAR_END

#endif
