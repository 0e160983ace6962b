// The rope and the two lanterns that frame the status bar.
#ifndef SCREENS_SIEGE_GARLAND_H
#define SCREENS_SIEGE_GARLAND_H

// Queues them in the room's nametable, in 60 bytes. They are the fortress's own tiles, so they
// flicker with its lanterns, and bar_clear must take them down before a page overwrites those.
void garland_hang(void);

#endif
