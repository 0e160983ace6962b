#include "music/score.h"

#include <stdlib.h>

static bool check_room(const Block *block, size_t count, size_t limit) {
    return count < limit || report_word(block->name,
                                        "the driver has room for only %zu of these; "
                                        "remove one",
                                        limit);
}

static bool add_sound(Sounds *sounds, const Block *block, size_t limit) {
    return check_room(block, sounds->count, limit) &&
           sound_parse(block, &sounds->sounds[sounds->count++]);
}

static bool read_sounds(Score *score, const Block *block) {
    switch (block->kind) {
    case SONG:
        return true;
    case EFFECT:
        return add_sound(&score->effects, block, MAX_EFFECTS);
    default:
        // On the noise channel a lone letter could be a rest, an octave or a length.
        if (block->kind == DRUM && !block->name->text[1]) {
            return report_word(block->name, "a drum's name is too short; use two letters or more");
        }
        return add_sound(&score->instruments, block, MAX_INSTRUMENTS);
    }
}

static bool read_songs(Score *score, const Block *block) {
    return block->kind != SONG ||
           (check_room(block, score->song_count, MAX_SONGS) &&
            song_parse(block, &score->instruments, &score->songs[score->song_count++]));
}

static bool each_block(Score *score, bool (*read)(Score *, const Block *)) {
    for (size_t i = 0; i < score->manuscript.block_count; i++) {
        if (!read(score, &score->manuscript.blocks[i])) {
            return false;
        }
    }
    return true;
}

static int by_channel_and_priority(const void *left, const void *right) {
    const Sound *a = left;
    const Sound *b = right;
    if (a->channel != b->channel) {
        return (int)a->channel - (int)b->channel;
    }
    return a->priority != b->priority ? a->priority - b->priority : (int)(a->block - b->block);
}

bool score_read(Score *score, char *const *paths, size_t path_count) {
    *score = (Score){.instruments.sounds = allocate(MAX_INSTRUMENTS, sizeof(Sound)),
                     .effects.sounds = allocate(MAX_EFFECTS, sizeof(Sound)),
                     .songs = allocate(MAX_SONGS, sizeof(Song))};
    // Sounds come first, so that the files may be given in any order.
    if (!manuscript_read(&score->manuscript, paths, path_count) ||
        !each_block(score, read_sounds) || !each_block(score, read_songs)) {
        return false;
    }
    qsort(score->effects.sounds, score->effects.count, sizeof(Sound), by_channel_and_priority);
    return true;
}

static void free_sounds(Sounds *sounds) {
    for (size_t i = 0; i < sounds->count; i++) {
        free(sounds->sounds[i].steps.data);
    }
    free(sounds->sounds);
}

void score_free(Score *score) {
    for (size_t i = 0; i < score->song_count; i++) {
        free(score->songs[i].tracks.bytes.data);
    }
    free(score->songs);
    free_sounds(&score->instruments);
    free_sounds(&score->effects);
    manuscript_free(&score->manuscript);
}
