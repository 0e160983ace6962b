// A cue is a sound, some particles and a shake. The first are the rules' events, by number.
#ifndef SCREENS_SIEGE_CUES_H
#define SCREENS_SIEGE_CUES_H

#include "rules/siege/siege.h"

enum {
    CUE_SPLASH = SIEGE_EVENT_KINDS,
    CUE_SNUFF,
    CUE_KEG_FIZZ,
    CUE_FUSE_BURN,
    CUE_ALERT,
    CUE_RIFLE_SMOKE,
    CUE_CANNON_SMOKE,
    CUE_STOMP,
    CUE_WINGS,
    CUE_SNORE,
    CUE_RETURN,
    CUE_NONE
};

// At particle_x and particle_y. At most 900 cycles.
void cue_play(uint8_t cue);

#endif
