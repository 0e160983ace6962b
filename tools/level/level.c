#include "level/level.h"

#include "level/level_text.h"

#include <string.h>

bool level_read(const char *path, Level *level) {
    memset(level, 0, sizeof *level);
    LevelText text;
    const bool is_sound = level_text_load(path, &text) && level_parse(&text, level);
    level_text_free(&text);
    return is_sound;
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
