// Everything that a set of score files defines.
#ifndef MUSIC_SCORE_H
#define MUSIC_SCORE_H

#include "music/song.h"

typedef struct {
    Manuscript manuscript;
    Sounds instruments; // and drums
    Sounds effects;     // by rising priority
    Song *songs;
    size_t song_count;
} Score;

// Reports the first error. Call score_free afterwards, whatever the result.
bool score_read(Score *score, char *const *paths, size_t path_count);
void score_free(Score *score);

#endif
