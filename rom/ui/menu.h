// Moving through a vertical list with the first pad.
#ifndef UI_MENU_H
#define UI_MENU_H

#include <stdint.h>

#include "buttons.h"

#define MENU_ACCEPT (BUTTON_A | BUTTON_START)

// Returns the choice after this frame's Up, Down or Select, wrapping round, and sounds a move.
uint8_t menu_move(uint8_t choice, uint8_t count);

// This frame's presses, and a held direction again at a steady beat. Call it every frame.
uint8_t menu_repeat(void);

#endif
