// The two bars, of two lines each. Each player has one; a lone player's guide has the upper.
//
//   totals of gold, wood and men    the selection, or the item of the menu
//   their names, or last changes    what the buttons do, or a notice
#ifndef COMMAND_BAR_H
#define COMMAND_BAR_H

#include <stdint.h>

#include "portable.h"
#include "ui/text.h"

#define BAR_LINES_IN_ALL 4
#define WOOD_COLUMN 7
#define MEN_COLUMN 15
#define PROMPT_COLUMN 22

// After the lines' tiles come the ends, left and right for each row, and then a blank for each row.
#define BAR_END_TILE (BAR_LINES_IN_ALL * TEXT_ALL_TILES)
#define BAR_BLANK_TILE (BAR_END_TILE + 4)

// Backgrounds, as attribute bytes.
#define TINT_GAIN 0x00
#define TINT_PLAIN 0x55
#define TINT_LOSS 0xAA

// The parts of a bar that can be tinted.
typedef enum {
    PART_GOLD,
    PART_WOOD,
    PART_PROMPT,
    BAR_PARTS
} BarPart;

// Free for other uses while the bars are not shown.
extern TextLine bar_lines[BAR_LINES_IN_ALL];

// Whether bars_send has anything to do.
extern uint8_t bars_unsent;
// Whether it waits for bars_measure, or for a call early in a frame.
extern uint8_t bars_need_measuring;

// Only for this folder. The first two put the pen on a line of the player's bar, or the guide's.
void bar_at(uint8_t line, uint8_t column);
void guide_at(uint8_t line, uint8_t column);
// Keeps the line last begun from being sent until the pen returns to it. Not behind the curtain.
void guide_hold(void);
void bar_tint(uint8_t part, uint8_t tint);

FAR_BEGIN(BANK_COMMAND_WORDS)

// With the picture off: draws the bars, empty.
void bars_open(void);

// Puts the pen at the start of any line, for a screen with other things to say.
void bars_rewrite(uint8_t line);

// Sends new tints, or a little of one line. Returns whether to call again in this frame.
uint8_t bars_send(void);

// A chore, which touches nothing of the picture.
void bars_measure(void);

// With the picture off.
void bars_send_all(void);

FAR_END

#endif
