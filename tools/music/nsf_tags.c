#include "music/nsf_tags.h"

#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define LOOPS_PLAYED 2
#define FADE_SECONDS 5.0
#define PAUSE_SECONDS 0.5 // after a track that ends by itself
#define MILLISECONDS 1000

typedef struct {
    Bytes names, lengths, fades;
} Tags;

static void put_number(Bytes *bytes, size_t number) {
    for (size_t i = 0; i < sizeof(uint32_t); i++) {
        bytes_push(bytes, (uint8_t)(number >> CHAR_BIT * i));
    }
}

// Frees the contents.
static void put_chunk(Bytes *file, const char *kind, Bytes contents) {
    put_number(file, contents.size);
    bytes_append(file, kind, strlen(kind));
    if (contents.size) {
        bytes_append(file, contents.data, contents.size);
    }
    free(contents.data);
}

static void add_track(Tags *tags, const Block *block, double seconds, double fade_seconds) {
    const char *name = block->name->text;
    bytes_push(&tags->names, (uint8_t)toupper(*name));
    while (*name++) {
        bytes_push(&tags->names, *name == '-' ? ' ' : (uint8_t)*name);
    }
    put_number(&tags->lengths, (size_t)lround(seconds * MILLISECONDS));
    put_number(&tags->fades, (size_t)lround(fade_seconds * MILLISECONDS));
}

static Bytes track_numbers(size_t first, size_t count) {
    Bytes numbers = {0};
    for (size_t i = 0; i < count; i++) {
        bytes_push(&numbers, (uint8_t)(first + i));
    }
    return numbers;
}

void emit_nsf_tags(const Score *score, Bytes *file) {
    Tags tags = {0};
    for (size_t i = 0; i < score->song_count; i++) {
        const Song *song = &score->songs[i];
        const double seconds =
            song_seconds(song, song->intro_length + LOOPS_PLAYED * song->loop_length);
        if (song->loop_length) {
            add_track(&tags, song->block, seconds, FADE_SECONDS);
        } else {
            add_track(&tags, song->block, seconds + PAUSE_SECONDS, 0);
        }
    }
    for (size_t i = 0; i < score->effects.count; i++) {
        const Sound *effect = &score->effects.sounds[i];
        add_track(&tags, effect->block, (double)effect->ticks / TICKS_PER_SECOND + PAUSE_SECONDS,
                  0);
    }
    put_chunk(file, "tlbl", tags.names);
    put_chunk(file, "time", tags.lengths);
    put_chunk(file, "fade", tags.fades);
    put_chunk(file, "plst", track_numbers(0, score->song_count));
    put_chunk(file, "psfx", track_numbers(score->song_count, score->effects.count));
    put_chunk(file, "NEND", (Bytes){0});
}
