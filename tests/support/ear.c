#include "support/ear.h"

#include "support/track_reader.h"

#include <complex.h>
#include <math.h>
#include <stdlib.h>
#include <sys/param.h>

#define CONCERT_A 440.0
#define CONCERT_A_KEY (4 * OCTAVE + 9)
#define CENTS_PER_OCTAVE 1200
#define LOWEST_BAND_HERTZ 160.0
#define BANDS_PER_OCTAVE 3
// The driver starts a note on a frame, up to 20 ms from its time.
#define NOTE_MARGIN 0.02
// Vibrato starts later than this.
#define STEADY_SECONDS 0.2
// Waves further than this from the median belong to another note, or to a lean into this one.
#define SAME_NOTE 0.04

enum {
    // Less than the step of a pulse at volume 1, and more than any that a filter's decay leaves.
    AUDIBLE_STEP = 40,
    WINDOW = 2048,
    WINDOWS_SKIPPED = 4, // in a mean over many seconds
};

// Of a pulse's rising edge.
static int rise(const Recording *recording, size_t at) {
    return recording->samples[at + 1] - recording->samples[at - 1];
}

static size_t sample_at(const Recording *recording, double seconds) {
    return (size_t)MAX(2.0, MIN(seconds * recording->rate, (double)recording->count - 2));
}

// A wave is told from the silence, which may rest at any level, by its steps.
static size_t next_sound(const Recording *recording, size_t at) {
    while (at + 2 < recording->count && abs(rise(recording, at)) < AUDIBLE_STEP) {
        at++;
    }
    return at;
}

double longest_silence(const Recording *recording) {
    const size_t stride = sample_at(recording, NOTE_MARGIN);
    size_t longest = 0;
    for (size_t at = 1; at < recording->count; at += stride) {
        const size_t from = at;
        at = next_sound(recording, at);
        longest = MAX(longest, at - from);
    }
    return (double)longest / recording->rate;
}

double peak_level(const Recording *recording) {
    int peak = 0;
    for (size_t i = 0; i < recording->count; i++) {
        peak = MAX(peak, abs(recording->samples[i]));
    }
    return (double)peak / INT16_MAX;
}

static int by_value(const void *left, const void *right) {
    const double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

// Fills `waves` with the samples from each rising edge to the next, and returns how many.
static size_t measure_waves(const Recording *solo, size_t from, size_t to, double *waves) {
    int steepest = AUDIBLE_STEP;
    for (size_t at = from; at < to; at++) {
        steepest = MAX(steepest, rise(solo, at));
    }
    size_t count = 0;
    double last_edge = 0;
    for (size_t at = from; at < to; at++) {
        const int here = rise(solo, at);
        if (here < steepest / 2) {
            continue;
        }
        const int before = rise(solo, at - 1), after = rise(solo, at + 1);
        if (here > before && here >= after) {
            // The top of the parabola through the three.
            const double edge = (double)at + (before - after) / (2.0 * (before - 2 * here + after));
            if (last_edge > 0) {
                waves[count++] = edge - last_edge;
            }
            last_edge = edge;
        }
    }
    return count;
}

// Returns 0 if nothing sounds.
static double hertz_between(const Recording *solo, double start, double end) {
    const size_t from = sample_at(solo, start), to = sample_at(solo, end);
    double *waves = allocate((to - from) / 2 + 1, sizeof *waves);
    const size_t count = measure_waves(solo, from, to, waves);
    qsort(waves, count, sizeof *waves, by_value);
    double total = 0, kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (fabs(waves[i] / waves[count / 2] - 1) < SAME_NOTE) {
            total += waves[i];
            kept++;
        }
    }
    free(waves);
    return count ? solo->rate * kept / total : 0;
}

static void mark_pitch(Marks *marks, const Recording *solo, int pitch, double start, double end) {
    const double wanted = CONCERT_A * exp2((double)(pitch + LOWEST_KEY - CONCERT_A_KEY) / OCTAVE);
    const double heard = hertz_between(solo, start, MIN(end - NOTE_MARGIN, start + STEADY_SECONDS));
    const double cents = fabs(CENTS_PER_OCTAVE * log2(heard / wanted));
    if (cents > marks->worst_cents) {
        marks->worst_cents = cents;
        marks->worst_cents_at = start;
    }
    marks->notes++;
}

static double sound_after(const Recording *recording, double seconds) {
    return (double)next_sound(recording, sample_at(recording, seconds)) / recording->rate;
}

Marks mark_notes(const Recording *solo, const Song *song, Channel channel) {
    TrackReader reader = track_reader(song, channel);
    Note note = track_read_note(&reader);
    while (note.pitch == REST && reader.laps < 2) {
        note = track_read_note(&reader);
    }
    Marks marks = {0};
    double rested = 0;
    for (double start = sound_after(solo, 0);; note = track_read_note(&reader)) {
        const double length = song_seconds(song, note.length);
        if (start + length > (double)solo->count / solo->rate) {
            return marks;
        }
        if (note.pitch != REST) {
            mark_pitch(&marks, solo, note.pitch, start, start + length);
        }
        if (note.pitch != REST && rested > 0) {
            const double error = fabs(sound_after(solo, start - rested / 2) - start);
            marks.worst_seconds = MAX(marks.worst_seconds, error);
            marks.entries++;
        }
        rested = note.pitch == REST ? rested + length : 0;
        start += length;
    }
}

// The fast Fourier transform of `count` values that lie `stride` apart.
static void transform(const double *values, size_t stride, size_t count, double complex *bins) {
    if (count == 1) {
        bins[0] = values[0];
        return;
    }
    const size_t half = count / 2;
    transform(values, 2 * stride, half, bins);
    transform(values + stride, 2 * stride, half, bins + half);
    const double complex turn = cexp(-I * M_PI / (double)half);
    double complex phase = 1;
    for (size_t i = 0; i < half; i++, phase *= turn) {
        const double complex odd = phase * bins[half + i];
        bins[half + i] = bins[i] - odd;
        bins[i] += odd;
    }
}

static Spectrum spectrum_at(const Recording *recording, size_t first) {
    double values[WINDOW];
    double complex bins[WINDOW];
    for (size_t i = 0; i < WINDOW; i++) {
        values[i] = recording->samples[first + i] * (1 - cos(2 * M_PI * (double)i / WINDOW));
    }
    transform(values, 1, WINDOW, bins);
    Spectrum spectrum = {0};
    for (size_t i = 1; i < WINDOW / 2; i++) {
        const double hertz = (double)i * recording->rate / WINDOW;
        const double band = BANDS_PER_OCTAVE * log2(hertz / LOWEST_BAND_HERTZ);
        if (band >= 0 && band < EAR_BANDS) {
            spectrum.power[(size_t)band] += creal(bins[i] * conj(bins[i]));
        }
    }
    return spectrum;
}

Spectrum mean_spectrum(const Recording *recording, double from, double to) {
    Spectrum mean = {0};
    double windows = 0;
    for (size_t at = sample_at(recording, from); at + WINDOW <= sample_at(recording, to);
         at += (1 + WINDOWS_SKIPPED) * WINDOW) {
        const Spectrum spectrum = spectrum_at(recording, at);
        windows++;
        for (size_t band = 0; band < EAR_BANDS; band++) {
            mean.power[band] += (spectrum.power[band] - mean.power[band]) / windows;
        }
    }
    return mean;
}

Spectrum peak_spectrum(const Recording *recording, double from, double to) {
    Spectrum peak = {0};
    for (size_t at = sample_at(recording, from); at + WINDOW <= sample_at(recording, to);
         at += WINDOW / 4) {
        const Spectrum spectrum = spectrum_at(recording, at);
        for (size_t band = 0; band < EAR_BANDS; band++) {
            peak.power[band] = MAX(peak.power[band], spectrum.power[band]);
        }
    }
    return peak;
}

double prominence(const Spectrum *sound, const Spectrum *background) {
    double most = 0;
    for (size_t band = 0; band < EAR_BANDS; band++) {
        most = MAX(most, sound->power[band] / (background->power[band] + 1));
    }
    return 10 * log10(most);
}
