// One or two scrolling windows on the map, and the bands that show them between the bars.
//
//   one view: bar 0 at line 8, the view at 24, bar 1 at 216
//   two:      view 0 at 8, bar 0 at 104, view 1 at 120, bar 1 at 216
#ifndef SCREENS_COMMAND_VIEW_H
#define SCREENS_COMMAND_VIEW_H

#include <stdint.h>

#include "portable.h"
#include "rules/command/level.h"

#define MAX_VIEWS 2
#define VIEW_WIDTH 256
#define VIEW_BAR_ROW 28 // bar n is this row and the next of nametable n; their attributes are free

// A band always begins at each of these lines, which makes band_line a clock. While it is less,
// the program has at least this many cycles left in the frame.
#define VIEW_MIDDLE_LINE 104 // 13,000
#define VIEW_LATE_LINE 188   // 5,000
#define VIEW_LAST_LINE 216   // 2,200

extern uint8_t view_count;
extern uint8_t view_height;         // 192 lines, or 96
extern uint8_t view_top[MAX_VIEWS]; // its first line on the screen
extern uint16_t view_x[MAX_VIEWS];  // the map pixel at its top left; only read these
extern uint16_t view_y[MAX_VIEWS];

// Where a view should be. It is kept on the map, and reached at up to 8 pixels a frame each way.
extern int16_t view_wanted_x[MAX_VIEWS];
extern int16_t view_wanted_y[MAX_VIEWS];

// The side whose fog each shows.
extern uint8_t view_sides[MAX_VIEWS];

// How each view draws each mine: the stage of its door, plus MINE_VEIN_STEP times that of its
// veins.
#define MINE_DOOR_STAGES 5
#define MINE_DOOR_MASK 0x07
#define MINE_VEIN_STAGES 4
#define MINE_VEIN_STEP 8
extern uint8_t view_mine_looks[MAX_VIEWS * MAX_MINES];

// Changes the entry of view_mine_looks at view_mine, and has it drawn again.
extern uint8_t view_mine;
FAR_BEGIN(BANK_COMMAND_SCREEN)
void view_restyle_mine(uint8_t look);
FAR_END

// With the picture off, before each view_open: sets the count, and so the height and the tops.
// Forgets all that was drawn or due.
void view_lay_out(uint8_t count);

// With the picture off and the match started: loads the world's tiles and background palettes, and
// draws the views where they are wanted.
void view_open(void);

// Each frame, before anything else is queued: begin, follow for each view, and finish.
void view_begin(void);
// Moves a view towards where it is wanted.
void view_follow(uint8_t view);
// In this frame a view moves only onto what it has, and fewer changes are drawn.
void view_hold_back(void);
// For the rest of this frame nothing is drawn, and a view moves only onto what it has.
void view_hurry(void);
// Draws what has changed, as far as there is time. Unless `may_ripple`, no tile moves and the sky
// is slow.
void view_finish(uint8_t may_ripple);

// Whether the rules have reported changes that view_begin has yet to read.
uint8_t view_has_news(void);

// Frontier's window has moved by a Shift, away from land that the view does not show. Call it
// before the next view_begin. The picture stays still: view_x, view_y and where it is wanted move
// instead.
void view_shift(uint8_t direction);
// The band that such a shift brought in has been filled.
void view_redraw_band(uint8_t direction);

// With the picture off: gives the whole screen back.
void view_close(void);

#endif
