// A song block, checked and packed.
#ifndef MUSIC_SONG_H
#define MUSIC_SONG_H

#include "music/pack.h"

typedef struct {
    const Block *block;
    int tempo;
    int intro_length; // in units: all of a song that plays once
    int loop_length;
    PackedTracks tracks;
} Song;

// Free song->tracks.bytes.data afterwards, whatever the result.
bool song_parse(const Block *block, const Sounds *instruments, Song *song);
double song_seconds(const Song *song, int units);

#endif
