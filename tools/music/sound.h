// Instruments, drums and effects: envelopes of volume, duty and pitch.
#ifndef MUSIC_SOUND_H
#define MUSIC_SOUND_H

#include "io/memory.h"
#include "music/format.h"
#include "music/manuscript.h"

typedef struct {
    const Block *block;
    Bytes steps;
    int ticks;
    int lowest_bend; // an instrument's pitch envelope
    int highest_bend;
    int vibrato; // ticks before it starts, or 0 for none
    int gap;     // units of silence that end each note
    Channel channel;
    int priority;
} Sound;

typedef struct {
    Sound *sounds;
    size_t count;
} Sounds;

extern const char *const CHANNEL_NAMES[CHANNEL_COUNT];

// Free sound->steps.data afterwards, whatever the result.
bool sound_parse(const Block *block, Sound *sound);

// The driver's pitch for a key, which counts semitones from c0.
int channel_pitch(Channel channel, int key);
// Checks that the channel can play every pitch from `lowest` to `highest`.
bool check_pitches(const Word *word, Channel channel, int lowest, int highest);

#endif
