// Turns notes into track bytes. A pitch is stored as a move from the one before, so a phrase has
// the same bytes in any key, and bytes that came earlier in the song are replayed, not repeated.
#ifndef MUSIC_PACK_H
#define MUSIC_PACK_H

#include "music/notation.h"

typedef struct {
    Bytes bytes;
    size_t starts[CHANNEL_COUNT];
} PackedTracks;

// The lengths of codes 1 and up.
extern const uint8_t NOTE_LENGTHS[LENGTH_CODES - 1];

// A track with no notes after its loop_start falls silent there.
PackedTracks pack_tracks(const Track tracks[CHANNEL_COUNT]);

#endif
