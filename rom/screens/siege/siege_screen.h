// Siege's play screen: one room after another, until the campaign wants the player back.
#ifndef SCREENS_SIEGE_SIEGE_SCREEN_H
#define SCREENS_SIEGE_SIEGE_SCREEN_H

#include <stdint.h>

#include "portable.h"

enum {
    SCENE_CHANGING,
    SCENE_PLAYING,
    SCENE_PAUSED,
    SCENE_FALLING // the fortress comes down
};

extern uint8_t siege_scene;
extern uint8_t siege_room_number; // from 0

FAR_BEGIN(BANK_SIEGE_SCREEN)
// Plays from a room until the player leaves by the pause menu or a win leads to no other room.
// Starts and returns with the picture off.
void siege_play(uint8_t room);
FAR_END

#endif
