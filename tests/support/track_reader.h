// Reads a song's packed tracks as docs/music.md describes them, with nothing of the packer's.
#ifndef SUPPORT_TRACK_READER_H
#define SUPPORT_TRACK_READER_H

#include "music/song.h"

// Start from {.at = the track's first byte}.
typedef struct {
    const uint8_t *at, *resume;
    int replay_left;
    int laps; // times that it has gone back to its loop
    Note last;
} TrackReader;

TrackReader track_reader(const Song *song, Channel channel);
Note track_read_note(TrackReader *reader);

// The units of a track's loop, or 0 if the loop is silent.
int track_loop_length(const Song *song, Channel channel);
// Whether every loop that sounds is as long as the song says.
bool tracks_keep_time(const Song *song);

#endif
