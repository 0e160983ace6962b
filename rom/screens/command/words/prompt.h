// The right of the player's bar. Writing either line takes as long as a slice.
#ifndef COMMAND_PROMPT_H
#define COMMAND_PROMPT_H

#include "portable.h"

FAR_BEGIN(BANK_COMMAND_WORDS)

// What is picked, or the chosen item of the menu and its price.
void prompt_write_selection(void);

// What each button will do, what that item is for, or a notice.
void prompt_write_buttons(void);

// Marks them stale if the queue or the mana that they show has changed.
void prompt_watch(void);

FAR_END

#endif
