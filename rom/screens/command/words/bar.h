// The two bars, of two lines each, and which line says what.
//
//   one player:  stores, advice          buttons, detail
//   two:         buttons, stores         buttons, advice
#ifndef COMMAND_BAR_H
#define COMMAND_BAR_H

#include <stdint.h>

#include "portable.h"
#include "ui/text.h"

// Free for other uses while the bars are not shown.
extern TextLine bar_lines[];

// Each puts the pen at a column of its line. Only for this folder.
void bar_at_stores(uint8_t column);
void bar_at_advice(void);
void bar_at_buttons(void);
void bar_at_detail(void);

FAR_BEGIN(BANK_COMMAND_WORDS)

// With the picture off: draws the bars, empty.
void bars_open(void);

// Keeps the player's bar red while a refusal is fresh.
// Sends changed tiles of the most urgent line that has any. Returns whether there was one.
uint8_t bar_send(uint8_t most_tiles);

FAR_END

#endif
