#include "cli/subcommand.h"
#include "io/input.h"
#include "level/level_file.h"
#include "level/map_text.h"
#include "level/room_text.h"
#include "level/starter.h"
#include "tiled/tiled.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

static const struct {
    const char *word, *extension;
} KINDS[] = {[LEVEL_ROOM] = {"room", ".room"}, [LEVEL_MAP] = {"map", ".map"}};

static bool add_starter(LevelKind kind, const char *path, Outputs *outputs) {
    Bytes bytes = {0};
    write_starter(kind, &bytes);
    bytes_push(&bytes, '\0');
    const char *text = (const char *)bytes.data;
    Level level = {0};
    Problems problems = {0};
    (kind == LEVEL_ROOM ? read_room_text : read_map_text)(text, &level, &problems);
    const bool done = problems_report(&problems, path) && level_write(path, &level, text, outputs);
    free(bytes.data);
    return done;
}

static ExitStatus create(const Arguments *arguments, Outputs *outputs) {
    size_t kind = 0;
    while (kind < COUNT_OF(KINDS) && strcasecmp(arguments->inputs[0], KINDS[kind].word) != 0) {
        kind++;
    }
    if (kind == COUNT_OF(KINDS) || arguments->input_count != 2) {
        return report_usage(arguments, "give 'room' or 'map', and then one file");
    }
    const char *path = arguments->inputs[1];
    if (!has_extension(path, KINDS[kind].extension) && !is_tiled_path(path)) {
        return report_usage(arguments,
                            "cannot write '%s': a %s's name must end in %s, .tmx or .tmj", path,
                            KINDS[kind].word, KINDS[kind].extension);
    }
    struct stat status;
    if (lstat(path, &status) == 0) {
        report_file(path, "it exists already; choose another name, or remove it first");
        return EXIT_BAD_INPUT;
    }
    return add_starter((LevelKind)kind, path, outputs) ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Subcommand NEW_SUBCOMMAND = {
    .name = "new",
    .usage = "room|map FILE",
    .summary = "Write a small level to begin from, with the legend in comments",
    .details = "FILE ends in .room or .map, or for Tiled in .tmx or .tmj.\n"
               "A file that exists is never replaced.\n",
    .many_inputs = true,
    .run = create,
};
