// Measures recorded sound: its gaps, its peak, its notes against the score, and its spectrum.
#ifndef SUPPORT_EAR_H
#define SUPPORT_EAR_H

#include "music/song.h"

// What the game's sound is held to, whichever emulator made it.
#define LONGEST_SILENCE 1.0 // seconds
#define HIGHEST_PEAK 0.9
#define MOST_CENTS 10.0
#define MOST_SECONDS_OFF 0.04 // two frames at 50 Hz, however long the song has played
#define LEAST_PROMINENCE 6.0  // decibels

enum {
    EAR_BANDS = 17 // thirds of an octave, from 160 Hz to 8 kHz
};

// Mono. Free the samples when done.
typedef struct {
    int16_t *samples;
    size_t count;
    double rate;
} Recording;

typedef struct {
    size_t notes;
    double worst_cents; // from equal temperament on a440; infinite if a note is missing
    double worst_cents_at;
    size_t entries;       // notes that follow a rest, whose starts can be heard exactly
    double worst_seconds; // that one is early or late, counting from the first note
} Marks;

// The power in each band.
typedef struct {
    double power[EAR_BANDS];
} Spectrum;

// In seconds, up to the end of the recording.
double longest_silence(const Recording *recording);
// As a share of the largest sample that a recording can hold.
double peak_level(const Recording *recording);

// The recording has that pulse channel alone, from before its first note. Marks every note in it.
Marks mark_notes(const Recording *solo, const Song *song, Channel channel);

Spectrum mean_spectrum(const Recording *recording, double from, double to);
// The most that each band reaches for a twentieth of a second.
Spectrum peak_spectrum(const Recording *recording, double from, double to);
// The most decibels by which a band of `sound` exceeds that of `background`. The ear picks a sound
// out of another within such a band, down to about 0.
double prominence(const Spectrum *sound, const Spectrum *background);

#endif
