// The attract mode: each game in turn, played as usual but by a recording of a pad.
#ifndef SCREENS_TITLE_DEMO_H
#define SCREENS_TITLE_DEMO_H

#include <stdint.h>

#include "portable.h"

enum {
    DEMO_OFF,
    DEMO_PLAYING,
    DEMO_OVER // the recording has ended, or a real button was pressed
};

#define DEMO_OF_COMMAND 0xFF
#define DEMO_MAP 2 // Two Armies

extern const char demo_words[]; // for the bar, from any bank
extern uint8_t demo;
extern uint8_t demo_room; // or DEMO_OF_COMMAND

// At reset.
#define demo_rewind() (demo = DEMO_OFF, demo_reel = 0)
extern uint8_t demo_reel;

void demo_start(void);

FAR_BEGIN(BANK_TITLE_SCREEN)
// The buttons of the next sixtieth of a second.
uint8_t demo_step(void);
// Puts this frame's steps in place of what the first pad has just read.
void demo_take_pad(void);
FAR_END

#endif
