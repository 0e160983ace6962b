// The end of a match, and the word that follows it.
#ifndef COMMAND_ENDING_H
#define COMMAND_ENDING_H

#include <stdint.h>

#include "portable.h"

// Call once a frame from the outcome on, after paint_begin. Returns whether to leave.
FAR_BEGIN(BANK_COMMAND_SHOWS)
uint8_t ending_frame(void);
FAR_END

#endif
