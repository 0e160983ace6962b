// The pause page: a panel on the fortress's backdrop, under the bar with its hint.
#ifndef SCREENS_SIEGE_PAUSE_H
#define SCREENS_SIEGE_PAUSE_H

#include <stdint.h>

enum {
    PAUSE_RESUME,
    PAUSE_UNDO,
    PAUSE_RESTART,
    PAUSE_CONTROLS, // which pause_choose sees to
    PAUSE_MAP,
    PAUSE_CHOICES
};

// Starts with the picture off, fades in, and overwrites the terrain's tiles.
void pause_show(void);

// Runs the page until the player leaves it.
uint8_t pause_choose(void);

#endif
