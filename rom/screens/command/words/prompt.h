// The lines of the bars that belong to one player. Writing either takes as long as a slice.
#ifndef COMMAND_PROMPT_H
#define COMMAND_PROMPT_H

#include "portable.h"

FAR_BEGIN(BANK_COMMAND_WORDS)

// The selection and what each button will do, or the menu.
void prompt_write_buttons(void);

// A refusal, the chosen item of the menu, or what is under the cursor.
void prompt_write_detail(void);

// Marks the detail stale if the piece it describes has changed.
void prompt_watch(void);

FAR_END

#endif
