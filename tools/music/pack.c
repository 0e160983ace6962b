#include "music/pack.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_PHRASE_TRIED = 24,
    FOR_GOOD = 0, // as a replay's count
};

// One note, with any change of instrument or pitch that it needs.
typedef struct {
    uint8_t bytes[6];
    uint8_t size;
} Code;

typedef struct {
    Code code;
    size_t offset;
} Written;

typedef struct {
    Bytes bytes;
    Written *written;
    size_t written_count;
    size_t shortest_phrase; // in bytes
} Packer;

typedef struct {
    size_t offset;
    size_t notes;
    size_t size;
} Phrase;

const uint8_t NOTE_LENGTHS[LENGTH_CODES - 1] = {3, 4, 6, 9, 12, 18, 24};

static void put(Code *code, int byte) {
    code->bytes[code->size++] = (uint8_t)byte;
}

// `last` is the last note that sounded, or a rest with no instrument if that is unknown.
static Code encode_note(Note note, Note *last) {
    Code code = {0};
    int move = MOVE_REST;
    if (note.pitch != REST) {
        if (note.instrument != last->instrument) {
            put(&code, OP_INSTRUMENT);
            put(&code, note.instrument);
        }
        if (last->pitch == REST || abs(note.pitch - last->pitch) > WIDEST_MOVE) {
            put(&code, OP_PITCH);
            put(&code, note.pitch);
            last->pitch = note.pitch;
        }
        move = note.pitch - last->pitch + WIDEST_MOVE;
        *last = note;
    }
    const uint8_t *common = memchr(NOTE_LENGTHS, note.length, sizeof NOTE_LENGTHS);
    put(&code, move * LENGTH_CODES + (common ? (int)(common - NOTE_LENGTHS) + 1 : 0));
    if (!common) {
        put(&code, note.length);
    }
    return code;
}

// A replay cannot hold another, so a phrase must lie in one unbroken run of written notes.
static Phrase longest_phrase(const Packer *packer, const Code *codes, size_t count) {
    Phrase best = {0};
    for (size_t first = 0; first < packer->written_count; first++) {
        const Written *next = &packer->written[first];
        Phrase phrase = {.offset = next->offset};
        while (phrase.notes < count && phrase.notes < UINT8_MAX &&
               first + phrase.notes < packer->written_count &&
               next->offset == phrase.offset + phrase.size &&
               memcmp(&next->code, &codes[phrase.notes], sizeof(Code)) == 0) {
            phrase.size += next++->code.size;
            phrase.notes++;
        }
        if (phrase.size > best.size) {
            best = phrase;
        }
    }
    return best;
}

static void write_replay(Bytes *bytes, size_t offset, size_t notes) {
    const size_t distance = bytes->size - offset;
    const uint8_t replay[REPLAY_SIZE] = {OP_REPLAY, (uint8_t)distance,
                                         (uint8_t)(distance >> CHAR_BIT), (uint8_t)notes};
    bytes_append(bytes, replay, sizeof replay);
}

// Assumes nothing of what played before, so the loop may come back here.
static void write_section(Packer *packer, const Note *notes, size_t count) {
    Code codes[MAX_NOTES];
    Note last = {.pitch = REST, .instrument = NO_INSTRUMENT};
    for (size_t i = 0; i < count; i++) {
        codes[i] = encode_note(notes[i], &last);
    }
    for (size_t i = 0; i < count;) {
        const Phrase phrase = longest_phrase(packer, &codes[i], count - i);
        if (phrase.size >= packer->shortest_phrase) {
            write_replay(&packer->bytes, phrase.offset, phrase.notes);
            i += phrase.notes;
        } else {
            packer->written[packer->written_count++] = (Written){codes[i], packer->bytes.size};
            bytes_append(&packer->bytes, codes[i].bytes, codes[i].size);
            i++;
        }
    }
}

static PackedTracks pack_with(const Track *tracks, size_t shortest_phrase) {
    static const Note SILENCE = {.pitch = REST, .length = WHOLE_NOTE / 2};
    Packer packer = {.written = allocate(CHANNEL_COUNT * (MAX_NOTES + 1), sizeof(Written)),
                     .shortest_phrase = shortest_phrase};
    PackedTracks packed;
    for (size_t i = 0; i < CHANNEL_COUNT; i++) {
        const Track *track = &tracks[i];
        packed.starts[i] = packer.bytes.size;
        write_section(&packer, track->notes, track->loop_start);
        const size_t loop_offset = packer.bytes.size;
        if (track->loop_start < track->count) {
            write_section(&packer, track->notes + track->loop_start,
                          track->count - track->loop_start);
        } else {
            write_section(&packer, &SILENCE, 1);
        }
        write_replay(&packer.bytes, loop_offset, FOR_GOOD);
    }
    free(packer.written);
    packed.bytes = packer.bytes;
    return packed;
}

// Replaying short phrases breaks up the runs that long ones need, so every threshold is tried.
PackedTracks pack_tracks(const Track tracks[CHANNEL_COUNT]) {
    PackedTracks best = pack_with(tracks, LONGEST_PHRASE_TRIED);
    for (size_t shortest = REPLAY_SIZE + 1; shortest < LONGEST_PHRASE_TRIED; shortest++) {
        const PackedTracks packed = pack_with(tracks, shortest);
        if (packed.bytes.size < best.bytes.size) {
            free(best.bytes.data);
            best = packed;
        } else {
            free(packed.bytes.data);
        }
    }
    return best;
}
