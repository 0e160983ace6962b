// What the campaign's pages share: a picture above a panel of three lines of text.
#ifndef SCREENS_CAMPAIGN_PANEL_H
#define SCREENS_CAMPAIGN_PANEL_H

#include <stdint.h>

#include "rules/siege/room.h"

#define PANEL_COLUMNS 56
#define PANEL_LEFT 16 // in pixels
#define PANEL_TOP 184

// A story page has only the lower two lines.
enum {
    LINE_TOP,
    LINE_MIDDLE,
    LINE_BOTTOM,
    PANEL_LINES
};

// Each theme's picture has its number, and these follow.
enum {
    PICTURE_ENDING = SIEGE_THEMES,
    PICTURE_MAP
};

// With the picture off. Only PICTURE_MAP has the tiles to begin at LINE_TOP.
void panel_open(uint8_t picture, uint8_t top_line);
// Fades in on all that has been written, as a PAGE_.
void panel_show(uint8_t page);
void panel_close(void);

// Puts the text pen at the start of a line.
void panel_pen(uint8_t new_line);
// Writes in the middle of the pen's line, as far as a newline or the end, and returns that place.
const char *panel_centre(const char *words);
// Writes "COUNT OF ROOMS" at the pen.
void panel_put_share(uint8_t count);

// Ends the frame, rolling the map's sea and sending at most this many tiles of one line. Returns
// whether there were any.
uint8_t panel_frame(uint8_t most_tiles);

// Hides the pen's line if it has changes to send, and shows it if not.
void panel_reveal(void);

// Like panel_frame, but keeps a line that has changed out of sight until it is whole.
uint8_t panel_change_frame(void);

// Puts an arrow, flipped or not by sprite_flags, that nods at this height.
void panel_put_arrow(uint8_t y);

#endif
