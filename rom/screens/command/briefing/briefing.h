// The staff engine's pages. The picture is off before and after each, and VRAM and the bars' lines
// are spoiled.
#ifndef COMMAND_BRIEFING_H
#define COMMAND_BRIEFING_H

#include <stdint.h>

#include "portable.h"

typedef enum {
    READING_FIRST,
    READING_AGAIN, // from the pause
    READING_EPILOGUE
} Reading;

FAR_BEGIN(BANK_COMMAND_BRIEFING)

// For page_map, which must have a briefing, and its scenario in `command`. Leaves the music alone.
// Returns 0 if the player backs out with B.
uint8_t briefing_page(uint8_t reading);

// The drums' last word, and the campaign's closing picture.
void epilogue_page(void);

FAR_END

#endif
