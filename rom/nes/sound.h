// Music and effects. These calls only leave a request for the next frame, so they are quick and
// work from any bank. SONG_* and EFFECT_* come from the scores in rom/music.
#ifndef NES_SOUND_H
#define NES_SOUND_H

#include <stdint.h>

#include "score.h"

// An effect borrows one channel from the music, unless a weightier effect has it.
void sound_play(uint8_t effect);

// Starts a song from its beginning, and ends a pause.
void music_play(uint8_t song);
void music_stop(void);
// Holds the song where it is. Effects are still heard.
void music_pause(uint8_t paused);

// The player's switches, both on at reset. A muted song keeps its place.
void music_mute(uint8_t muted);
void sound_mute(uint8_t muted);

#endif
