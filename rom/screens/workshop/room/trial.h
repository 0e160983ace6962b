// The room of workshop_slot, as Siege's play screen meets it in place of one from the shelf.
#ifndef SCREENS_WORKSHOP_TRIAL_H
#define SCREENS_WORKSHOP_TRIAL_H

#include "portable.h"

// Before play: takes a copy of the room from its slot.
void trial_begin(void);

FAR_BEGIN(BANK_WORKSHOP)
// Fills siege.room.
void trial_load(void);
// Each writes at the text pen.
void trial_put_name(void);
void trial_put_hint(void);
FAR_END

#endif
