// The page of controls, and the way to quit.
#ifndef COMMAND_HELP_H
#define COMMAND_HELP_H

#include <stdint.h>

void help_draw(void);

// Returns a PauseAnswer.
uint8_t help_listen(void);

#endif
