// The pause and victory pages: a panel of text on the fortress's backdrop.
#ifndef SCREENS_SIEGE_PAGES_H
#define SCREENS_SIEGE_PAGES_H

#include <stdint.h>

enum {
    PAUSE_RESUME,
    PAUSE_RESTART,
    PAUSE_QUIT,
    PAUSE_CHOICES
};

// Each starts with the picture off, fades in, and overwrites the terrain's tiles.
void pages_show_pause(void);
void pages_show_victory(void);

// Each runs its page until the player leaves it.
uint8_t pages_choose(void);
void pages_celebrate(void);

#endif
