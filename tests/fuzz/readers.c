// libFuzzer's entry. The input is written to the file that FUZZ_FILE names, whose extension chooses
// the reader. Whatever is read as a sound level must also survive every way of writing it,
// and a sound song must keep its length once packed.
#include "io/input.h"
#include "level/level_text.h"
#include "level/level_write.h"
#include "music/emit.h"
#include "music/nsf_tags.h"
#include "rom/save_file.h"
#include "support/track_reader.h"
#include "tiled/tiled.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool holds) {
    if (!holds) {
        abort();
    }
}

static void write_file(const char *path, const void *data, size_t size) {
    // ext4 waits for the disk when a file is emptied and written again.
    remove(path);
    FILE *file = fopen(path, "wb");
    require(file && fwrite(data, 1, size, file) == size && fclose(file) == 0);
}

static void require_same(const char *path, Bytes *file, const Level *level) {
    write_file(path, file->data, file->size);
    file->size = 0;
    Level again;
    require(level_read(path, &again) && memcmp(&again, level, sizeof again) == 0);
}

static void write_every_way(const char *text, const Level *level) {
    Bytes file = {0};
    level_write_text(level, &file);
    require_same(level->kind == LEVEL_ROOM ? "again.room" : "again.map", &file, level);
    // Tiled's files are slow to write, so inputs take turns.
    const bool as_json = strlen(text) % 2;
    tiled_encode(text, level, as_json, &file);
    require_same(as_json ? "again.tmj" : "again.tmx", &file, level);
    free(file.data);
}

// An unfinished level can be copied out too, though it cannot be read back.
static void read_slot(SaveFile *save, uint8_t slot) {
    Level level;
    if (save_read_slot(save, slot, &level) != SLOT_FULL) {
        return;
    }
    const bool is_finished = !save_flaw(&level);
    Bytes text = {0}, file = {0};
    level_write_text(&level, &text);
    const char *path = level.kind == LEVEL_ROOM ? "slot.room" : "slot.map";
    write_file(path, text.data, text.size);
    bytes_push(&text, '\0');
    tiled_encode((const char *)text.data, &level, true, &file);
    Level again;
    require(level_read(path, &again) == is_finished);
    free(text.data);
    free(file.data);
}

// Hardly any change gets past a checksum, so each slot is also read with its checksum mended.
static void read_save(const uint8_t *data, size_t size) {
    uint8_t padded[BATTERY_SIZE] = {0};
    memcpy(padded, data, MIN(size, sizeof padded));
    SaveFile save;
    require(save_from_bytes(padded, sizeof padded, &save));
    for (uint8_t slot = 0; slot < SLOTS; slot++) {
        Level level;
        if (save_read_slot(&save, slot, &level) == SLOT_DAMAGED) {
            const size_t home = slot == MAP_SLOT
                                    ? RECORD_WORKSHOP_MAP
                                    : RECORD_WORKSHOP_ROOMS + slot * RECORD_WORKSHOP_ROOM_PITCH;
            slot_save(slot, padded + home + RECORD_BODY, RECORD_HOMES_END);
        }
        read_slot(&save, slot);
    }
}

static void read_music(char *path) {
    Score score;
    if (score_read(&score, &path, 1)) {
        Bytes output = {0};
        emit_assembly(&score, &output);
        emit_header(&score, &output);
        emit_nsf_tags(&score, &output);
        free(output.data);
        for (size_t i = 0; i < score.song_count; i++) {
            require(tracks_keep_time(&score.songs[i]));
        }
    }
    score_free(&score);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *path = getenv("FUZZ_FILE");
    require(path);
    if (has_extension(path, ".sav")) {
        read_save(data, size);
        return 0;
    }
    write_file(path, data, size);
    if (has_extension(path, ".mml")) {
        read_music(path);
        return 0;
    }
    Level level;
    if (has_extension(path, BRIEFING_EXTENSION)) {
        briefing_read(path, &level.briefing);
        return 0;
    }
    LevelText text;
    if (level_text_load(path, &text) && level_check(&text)) {
        require(level_parse(&text, &level));
        write_every_way(text.text, &level);
    }
    level_text_free(&text);
    return 0;
}
