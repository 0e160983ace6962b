// The paper tape on which the engine prints its argument. One speech is marked, and the tape winds
// to bring it to the top.
#ifndef COMMAND_BRIEFING_TAPE_H
#define COMMAND_BRIEFING_TAPE_H

#include <stdint.h>

#include "rules/command/briefing_format.h"

#define TAPE_EPILOGUE 0 // no briefing has this place

// With the picture off: draws the start of the briefing at this place on the map shelf.
void tape_open(uint16_t place);

// With the picture off: makes tiles into paper, for text on plane 1.
void tape_lay_paper(uint16_t address, uint8_t tiles);

// Each asks for the neighbouring speech, if there is one.
void tape_go_on(void);
void tape_go_back(void);

// Call it first in every frame. Returns whether the mark has moved, and then does nothing else.
uint8_t tape_wind(void);

void tape_add_band(void);

// The Drum of the marked speech.
uint8_t tape_speaker(void);
uint8_t tape_is_still(void);
uint8_t tape_is_at_end(void);

// In pixels from the start.
extern uint16_t tape_wound;

#endif
