// What the buttons do.
#ifndef COMMAND_PRESSES_H
#define COMMAND_PRESSES_H

#include <stdint.h>

#include "nes/pads.h"
#include "portable.h"

// Start is never a press, so its bit stands for this: with A held, the cursor has entered a cell.
#define PRESS_RUN BUTTON_START

FAR_BEGIN(BANK_COMMAND_ORDERS)

void press(uint8_t buttons);

// A has been let go.
void close_box(void);

// Puts the cursor on a piece, and has the camera go after it.
void cursor_jump(uint8_t piece);

FAR_END

#endif
