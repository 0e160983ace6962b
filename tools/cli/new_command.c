#include "cli/subcommand.h"
#include "io/input.h"
#include "level/starter.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

static const struct {
    const char *word, *extension;
} KINDS[] = {[LEVEL_ROOM] = {"room", ".room"}, [LEVEL_MAP] = {"map", ".map"}};

static ExitStatus create(const Arguments *arguments, Outputs *outputs) {
    size_t kind = 0;
    while (kind < COUNT_OF(KINDS) && strcasecmp(arguments->inputs[0], KINDS[kind].word) != 0) {
        kind++;
    }
    if (kind == COUNT_OF(KINDS) || arguments->input_count != 2) {
        return report_usage(arguments, "give 'room' or 'map', and then one file");
    }
    const char *path = arguments->inputs[1];
    if (!has_extension(path, KINDS[kind].extension)) {
        return report_usage(arguments, "cannot write '%s': a %s's name must end in %s", path,
                            KINDS[kind].word, KINDS[kind].extension);
    }
    struct stat status;
    if (lstat(path, &status) == 0) {
        report_file(path, "it exists already; choose another name, or remove it first");
        return EXIT_BAD_INPUT;
    }
    Bytes text = {0};
    write_starter((LevelKind)kind, &text);
    outputs_add(outputs, path, text.data, text.size);
    free(text.data);
    return EXIT_DONE;
}

const Subcommand NEW_SUBCOMMAND = {
    .name = "new",
    .usage = "room|map FILE",
    .summary = "Write a small level to begin from, with the legend in comments",
    .details = "FILE ends in .room or .map. A file that exists is never replaced.\n",
    .many_inputs = true,
    .run = create,
};
