// The pause's second page: which unit beats which, and the ways to more help and out.
#ifndef COMMAND_HELP_H
#define COMMAND_HELP_H

#include <stdint.h>

void help_draw(void);

// Returns a PauseAnswer.
uint8_t help_listen(void);

#endif
