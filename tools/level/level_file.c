#include "level/level_file.h"

#include "io/input.h"
#include "level/level_write.h"
#include "tiled/tiled.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool level_can_write(const char *path) {
    return has_extension(path, ".bin") || has_extension(path, ".room") ||
           has_extension(path, ".map") || is_tiled_path(path);
}

static bool add_text(const char *path, const Level *level, const char *text, Outputs *outputs) {
    if (is_tiled_path(path)) {
        return tiled_add_level(outputs, path, text, level);
    }
    if (has_extension(path, ".room") != (level->kind == LEVEL_ROOM)) {
        const char *noun = level->kind == LEVEL_ROOM ? "room" : "map";
        return report_file(path, "the level is a %s; end this name in .%s", noun, noun);
    }
    outputs_add(outputs, path, text, strlen(text));
    return true;
}

bool level_write(const char *path, const Level *level, const char *text, Outputs *outputs) {
    Bytes bytes = {0};
    bool done = true;
    if (has_extension(path, ".bin")) {
        level_encode(level, &bytes);
        outputs_add(outputs, path, bytes.data, bytes.size);
    } else if (text) {
        done = add_text(path, level, text, outputs);
    } else {
        level_write_text(level, &bytes);
        bytes_push(&bytes, '\0');
        done = add_text(path, level, (const char *)bytes.data, outputs);
    }
    free(bytes.data);
    return done;
}

bool level_carry_briefing(const char *from_path, const char *to_path, Outputs *outputs) {
    char *from = briefing_path_beside(from_path), *to = briefing_path_beside(to_path);
    struct stat status;
    Bytes file = {0};
    const bool is_wanted = lstat(from, &status) == 0 && lstat(to, &status) != 0;
    const bool done = !is_wanted || input_read(from, MAX_TEXT_BYTES, &file);
    if (is_wanted && done) {
        outputs_add(outputs, to, file.data, file.size);
    }
    free(file.data);
    free(from);
    free(to);
    return done;
}
