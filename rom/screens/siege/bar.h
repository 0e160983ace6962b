// The status bar: name, goal and materials; what B does, the piece and par; the hint or news.
#ifndef SCREENS_SIEGE_BAR_H
#define SCREENS_SIEGE_BAR_H

#include <stdint.h>

#include "ui/text.h"

// What the third line can tell.
enum {
    TELL_HINT,
    TELL_FALL,
    TELL_WON,
    TELL_MEDAL,
    TELL_NO_UNDO, // from here on, the hint comes back once play has gone on a while
    TELL_WAY_BACK,
    TELL_RESTARTED,
    TELL_UNDONE // plus the cause of death, if there was one
};

// Where the materials' icons are on screen.
#define BAR_COUNTER_X 172
#define BAR_COUNTER_PITCH 24
#define BAR_COUNTER_Y 8

// The hint's line, which a page may borrow once the hint has been sent.
extern TextLine bar_hint;

// Writes and shows all of it. Only with the picture off.
void bar_write_all(void);

// Writes the words for a new room, to be sent later.
void bar_write_room(void);

void bar_tell(uint8_t tidings);

// Puts the text in the room's nametable, takes it out, or blanks the whole bar. Each fills most of
// a VRAM queue.
void bar_show(void);
void bar_hide(void);
void bar_clear(void);

// Says for a while why B has just done nothing; and how to go back, once par and a material are
// spent.
void bar_explain(void);

// Brings the words up to date, as far as the frame has time and room.
void bar_update(void);

// Only sends what has been written, and returns whether that is all sent. If the bar is shown,
// a line is out of sight until it is whole.
uint8_t bar_send_words(uint8_t is_shown);

// The counters, the piece and the medal, which are sprites.
void bar_draw(void);

// A 16x16 medal at sprite_x and sprite_y.
void bar_put_medal(void);

#endif
