// Holds each frame's picture to what earlier frames showed, and counts how fast a byte goes up.
#ifndef NESTOPIA_WATCH_H
#define NESTOPIA_WATCH_H

#include <stdbool.h>

typedef struct {
    unsigned left, top, width, height;
} Area;

// The pixels of this area must stay as the next frame shows them. Both return false if there is no
// room.
bool watch_still(Area area);
// This area looks onto land that never changes, from a camera whose 16-bit x and y are at these
// addresses. Each pixel of the land must look the same wherever on the screen it comes.
bool watch_land(Area area, unsigned x_address, unsigned y_address);

// Starts to add up the rises of a byte that may wrap.
void watch_count(unsigned address);
// Its rise in a second of the console's own time.
double watch_rate(void);

// Call it after each frame. Returns NULL, or what is wrong with the picture.
const char *watch_frame(void);

#endif
