// One or two scrolling windows on the map, and the bands that show them between the bars.
//
//   one view: bar 0 at line 8, the view at 24, bar 1 at 216
//   two:      view 0 at 8, bar 0 at 104, view 1 at 120, bar 1 at 216
#ifndef SCREENS_COMMAND_VIEW_H
#define SCREENS_COMMAND_VIEW_H

#include <stdint.h>

#define MAX_VIEWS 2
#define VIEW_WIDTH 256
#define VIEW_BAR_ROW 28 // bar n is this row and the next of nametable n; their attributes are free

// Bands always begin at these lines, which makes band_line a clock. While it is less than the
// first, 9,000 cycles or more are left in the frame; less than the second, 4,000.
#define VIEW_EARLY_LINE 148
#define VIEW_LATE_LINE 196

extern uint8_t view_count;
extern uint8_t view_height;         // 192 lines, or 96
extern uint8_t view_top[MAX_VIEWS]; // its first line on the screen
extern uint16_t view_x[MAX_VIEWS];  // the map pixel at its top left; only read these
extern uint16_t view_y[MAX_VIEWS];

// Where a view should be. It is kept on the map, and reached at up to 8 pixels a frame each way.
extern int16_t view_wanted_x[MAX_VIEWS];
extern int16_t view_wanted_y[MAX_VIEWS];

// With the picture off and the match started: loads the world's tiles and background palettes, and
// draws `count` views where they are wanted.
void view_open(uint8_t count);

// Once a frame, before anything else is queued and before sprites are placed. Takes at most 90
// bytes of the queue.
void view_update(void);

// With the picture off: gives the whole screen back.
void view_close(void);

#endif
