// The end of a match, and the word that follows it.
#ifndef COMMAND_ENDING_H
#define COMMAND_ENDING_H

#include <stdint.h>

// Call once a frame from the outcome on, after paint_begin. Returns whether to leave.
uint8_t ending_frame(void);

#endif
