// The bytes that the cartridge's sound driver reads. docs/music.md describes them.
#ifndef MUSIC_FORMAT_H
#define MUSIC_FORMAT_H

typedef enum {
    PULSE_1,
    PULSE_2,
    TRIANGLE,
    NOISE,
    CHANNEL_COUNT
} Channel;

// Pitches are semitones above the lowest that a pulse can play.
enum {
    OCTAVE = 12,
    LOWEST_KEY = OCTAVE + 9, // a1, counted from c0
    PITCH_COUNT = 75,        // up to b7
    HIGHEST_NOISE = 15,
};

// Songs count in units; envelopes in ticks, which are sixtieths of a second.
enum {
    WHOLE_NOTE = 48,
    // The driver needs four frames to read a note ahead, so these two limit each other.
    SHORTEST_NOTE = WHOLE_NOTE / 16,
    FASTEST_TEMPO = 180,
    LONGEST_NOTE = 255,
    SPEED_PER_TEMPO = 2, // a song's speed is its units in ten seconds
    TICKS_PER_SECOND = 60,
    TICK_LENGTH = 5, // in the driver's 300ths of a second
};

// An envelope step: duty, ticks less one and volume; then the last-step flag and pitch.
enum {
    STEP_DUTY_SHIFT = 6,
    STEP_TICKS_SHIFT = 4,
    LONGEST_STEP = 4,
    HIGHEST_DUTY = 3,
    METALLIC_DUTY = 2,
    HIGHEST_VOLUME = 15,
    STEP_LAST = 0x80,
    STEP_PITCH = 0x7F,
};

// A track's bytes.
enum {
    LENGTH_CODES = 8, // 0 means that the length follows
    WIDEST_MOVE = OCTAVE,
    MOVE_REST = 2 * WIDEST_MOVE + 1,
    OP_INSTRUMENT = 0xFD,
    OP_PITCH = 0xFE,
    OP_REPLAY = 0xFF,
    REPLAY_SIZE = 4,
};

enum {
    MAX_INSTRUMENTS = 128,
    MAX_EFFECTS = 254,
    MAX_SONGS = 254,
};

#endif
