// The chart of a map that is on offer, and the page's fields, redrawn a little in each frame.
#ifndef COMMAND_PREVIEW_H
#define COMMAND_PREVIEW_H

// Begins afresh, on page_map, and opens its outline.
void preview_begin(void);

// Does a frame's worth of whatever is out of date. The fields may read the map's outline.
void preview_draw_some(void);
// With the picture off: does all of it.
void preview_finish(void);

// Puts a sprite on each Keep and mine, once the chart is whole.
void preview_put_landmarks(void);

#endif
