// Reads a channel's line of notes, playing out its repeats and patterns.
#ifndef MUSIC_NOTATION_H
#define MUSIC_NOTATION_H

#include "music/sound.h"

enum {
    MAX_NOTES = 2048,
    REST = -1,
    NO_INSTRUMENT = -1,
};

typedef struct {
    int pitch; // or REST; on the noise channel, the drum
    int length;
    int instrument;
} Note;

// What a pattern may change without changing it for its caller.
typedef struct {
    int octave;
    int length;
    int transposition;
} Manner;

typedef struct {
    Channel channel;
    Note notes[MAX_NOTES];
    size_t count;
    size_t loop_start;
    int duration;
    int instrument;
    Manner manner;
    const Word *last_word;
} Track;

typedef struct {
    Line line; // its keyword is the pattern's name
    bool played;
} Pattern;

// What a song's notes may refer to.
typedef struct {
    const Sounds *instruments;
    Pattern *patterns;
    size_t pattern_count;
    int bar_length;
} Context;

void track_start(Track *track, Channel channel);
bool track_add_line(Track *track, Line line, const Context *context);

#endif
