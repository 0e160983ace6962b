// The status bar: name, goal and materials; what the buttons do and the pieces; the hint.
#ifndef SCREENS_SIEGE_BAR_H
#define SCREENS_SIEGE_BAR_H

#include <stdint.h>

#include "ui/text.h"

#define BAR_SAYING_TILES 10 // the words for what B does

// Where the materials' icons are on screen.
#define BAR_COUNTER_X 172
#define BAR_COUNTER_PITCH 24
#define BAR_COUNTER_Y 8

// The hint's line, which a page may borrow once the hint has been sent.
extern TextLine bar_hint;

// Writes and shows all of it. Only with the picture off.
void bar_write_all(void);

void bar_write_name(void);
void bar_write_hint(void);

// Puts the text in the room's nametable, or takes it out. Each fills most of a VRAM queue.
void bar_show(void);
void bar_hide(void);

// Says for a while why B has just done nothing.
void bar_explain(void);

// Sends up to so many changed tiles of each line.
void bar_update(uint8_t most_tiles);

// The counters and pieces, which are sprites.
void bar_draw(void);

#endif
