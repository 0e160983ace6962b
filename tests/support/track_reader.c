#include "support/track_reader.h"

#include <assert.h>

TrackReader track_reader(const Song *song, Channel channel) {
    return (TrackReader){.at = song->tracks.bytes.data + song->tracks.starts[channel]};
}

Note track_read_note(TrackReader *reader) {
    const uint8_t *at = reader->at;
    while (*at >= OP_INSTRUMENT) {
        if (*at == OP_REPLAY) {
            assert(reader->replay_left == 0);
            reader->resume = at + REPLAY_SIZE;
            reader->replay_left = at[3];
            reader->laps += at[3] == 0;
            at -= at[1] + 256 * at[2];
        } else {
            *(*at == OP_PITCH ? &reader->last.pitch : &reader->last.instrument) = at[1];
            at += 2;
        }
    }
    const int move = *at / LENGTH_CODES;
    const int code = *at++ % LENGTH_CODES;
    reader->last.pitch += move == MOVE_REST ? 0 : move - WIDEST_MOVE;
    const Note note = {move == MOVE_REST ? REST : reader->last.pitch,
                       code ? NOTE_LENGTHS[code - 1] : *at++, reader->last.instrument};
    reader->at = reader->replay_left && --reader->replay_left == 0 ? reader->resume : at;
    return note;
}

int track_loop_length(const Song *song, Channel channel) {
    TrackReader reader = track_reader(song, channel);
    int length = 0;
    bool sounds = false;
    for (Note note = track_read_note(&reader); reader.laps < 2; note = track_read_note(&reader)) {
        if (reader.laps == 1) {
            length += note.length;
            sounds |= note.pitch != REST;
        }
    }
    return sounds ? length : 0;
}

bool tracks_keep_time(const Song *song) {
    for (Channel channel = PULSE_1; channel < CHANNEL_COUNT; channel++) {
        const int length = track_loop_length(song, channel);
        if (length != 0 && length != song->loop_length) {
            return false;
        }
    }
    return true;
}
