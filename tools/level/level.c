#include "level/level.h"

#include "io/input.h"
#include "level/map_text.h"
#include "level/room_text.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *extension;
    void (*read)(const char *text, Level *level, Problems *problems);
} READERS[] = {
    {".room", read_room_text},
    {".map", read_map_text},
};

bool level_read(const char *path, Level *level) {
    memset(level, 0, sizeof *level);
    size_t reader = 0;
    while (reader < COUNT_OF(READERS) && !has_extension(path, READERS[reader].extension)) {
        reader++;
    }
    if (reader == COUNT_OF(READERS)) {
        // A missing file or a folder is the better explanation, if that is what it is.
        FILE *file = input_open(path);
        if (file) {
            fclose(file);
            report_file(
                path, "%s",
                has_extension(path, ".briefing")
                    ? "a briefing is read with the .map beside it; name only the map"
                    : "unknown kind of level; end its name in .room (Siege) or .map (Command)");
        }
        return false;
    }
    char *text = input_read_text(path);
    if (!text) {
        return false;
    }
    Problems problems = {0};
    READERS[reader].read(text, level, &problems);
    free(text);
    const bool is_sound = problems_report(&problems, path);
    return (!has_extension(path, ".map") || briefing_read_beside(path, &level->briefing)) &&
           is_sound;
}

void level_encode(const Level *level, Bytes *bytes) {
    if (level->kind == LEVEL_ROOM) {
        bytes_append(bytes, &level->room, sizeof level->room);
    } else {
        bytes_append(bytes, &level->map, sizeof level->map);
    }
    bytes_append(bytes, level->name, strlen(level->name) + 1);
    bytes_append(bytes, level->hint, strlen(level->hint) + 1);
    if (memcmp(&level->scenario, &(CommandScenario){0}, sizeof level->scenario) != 0) {
        bytes_append(bytes, &level->scenario, sizeof level->scenario);
    }
}
