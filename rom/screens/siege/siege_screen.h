// Siege, from the first room to the victory page.
#ifndef SCREENS_SIEGE_SIEGE_SCREEN_H
#define SCREENS_SIEGE_SIEGE_SCREEN_H

#include <stdint.h>

#include "portable.h"

enum {
    SCENE_CHANGING,
    SCENE_PLAYING,
    SCENE_PAUSED,
    SCENE_VICTORY
};

extern uint8_t siege_scene;
extern uint8_t siege_room_number; // from 0

FAR_BEGIN(BANK_SIEGE_SCREEN)
// Starts and returns with the picture off.
void siege_screen(void);
FAR_END

#endif
