#include "level/level_text.h"

#include "io/input.h"
#include "level/map_text.h"
#include "level/room_text.h"
#include "tiled/tiled.h"

#include <stdlib.h>
#include <string.h>

bool level_text_load(const char *path, LevelText *text) {
    *text = (LevelText){.path = path, .kind = has_extension(path, ".map") ? LEVEL_MAP : LEVEL_ROOM};
    if (has_extension(path, ".room") || has_extension(path, ".map")) {
        text->text = input_read_text(path);
        return text->text != NULL;
    }
    if (is_tiled_path(path)) {
        return tiled_load(text);
    }
    // A missing file or a folder is the better explanation, if that is what it is.
    FILE *file = input_open(path);
    if (file) {
        fclose(file);
        report_file(path, "%s",
                    has_extension(path, ".briefing")
                        ? "a briefing is read with the .map beside it; name only the map"
                        : "unknown kind of level; end its name in .room (Siege) or .map "
                          "(Command), or Tiled's .tmx or .tmj");
    }
    return false;
}

static bool parse(const LevelText *text, Level *level, Problems *problems) {
    memset(level, 0, sizeof *level);
    (text->kind == LEVEL_ROOM ? read_room_text : read_map_text)(text->text, level, problems);
    const bool is_sound = problems_report(problems, text->path) && !text->is_flawed;
    return (text->kind == LEVEL_ROOM || briefing_read_beside(text->path, &level->briefing)) &&
           is_sound;
}

bool level_parse(const LevelText *text, Level *level) {
    return parse(text, level, &(Problems){.origins = text->origins});
}

bool level_check(const LevelText *text) {
    Level level;
    // A grid with tiles missing would be warned of for nothing.
    Problems problems = {.origins = text->origins, .wants_warnings = !text->is_flawed};
    return parse(text, &level, &problems);
}

void level_text_free(LevelText *text) {
    free(text->text);
    origins_free(text->origins);
}
