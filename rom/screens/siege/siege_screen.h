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

// Two numbers past any shelf's stand for the Workshop's room.
#define ROOM_ON_TRIAL 0xF0 // played from the list
#define ROOM_ON_TEST 0xF1  // from the editor, to which Start returns

FAR_BEGIN(BANK_SIEGE_SCREEN)
// Plays from a room until the player leaves by the pause menu or a win leads to no other room.
// Starts and returns with the picture off.
void siege_play(uint8_t room);
FAR_END

#endif
