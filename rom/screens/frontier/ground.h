// The cell under the cursor as a minefield has it, and what A and B do there.
#ifndef FRONTIER_GROUND_H
#define FRONTIER_GROUND_H

#include <stdint.h>

#include "portable.h"

typedef enum {
    GROUND_PLAIN,     // the buttons are Command's
    GROUND_NUMBER,    // with covered neighbours, and too few flags or too many
    GROUND_SATISFIED, // A opens those neighbours
    GROUND_EDGE,
    GROUND_FLAGGED,
    GROUND_DEEP // covered, and out of reach
} Ground;

extern uint8_t ground;

// Only for this folder: whether the cell at the focus is opened grass beside one that is covered.
uint8_t is_number_at_focus(void);

FAR_BEGIN(BANK_FRONTIER_SCREEN)

// Sets `ground`, and marks what that makes stale.
void ground_look(void);

// Takes A or B. Returns 0 if the press is for Command to answer.
uint8_t ground_press(uint8_t button);

FAR_END

#endif
