#include "cli/subcommand.h"
#include "io/input.h"
#include "level/level_write.h"

#include <stdlib.h>

enum {
    OUTPUT
};

static ExitStatus convert(const Arguments *arguments, Outputs *outputs) {
    const char *path = arguments->options[OUTPUT];
    const bool is_text = has_extension(path, ".room") || has_extension(path, ".map");
    if (!is_text && !has_extension(path, ".bin")) {
        return report_usage(arguments,
                            "cannot write '%s': the output's name must end in .bin, .room or .map",
                            path);
    }
    Level level;
    if (!level_read(arguments->inputs[0], &level)) {
        return EXIT_BAD_INPUT;
    }
    const char *noun = level.kind == LEVEL_ROOM ? "room" : "map";
    if (is_text && has_extension(path, ".room") != (level.kind == LEVEL_ROOM)) {
        report_file(arguments->inputs[0], "this is a %s; end the output's name in .%s", noun, noun);
        return EXIT_BAD_INPUT;
    }
    Bytes bytes = {0};
    (is_text ? level_write_text : level_encode)(&level, &bytes);
    outputs_add(outputs, path, bytes.data, bytes.size);
    free(bytes.data);
    return EXIT_DONE;
}

static bool is_sound(const char *path) {
    Level level;
    return has_extension(path, BRIEFING_EXTENSION) ? briefing_read(path, &level.briefing)
                                                   : level_read(path, &level);
}

static ExitStatus check(const Arguments *arguments, Outputs *outputs) {
    (void)outputs;
    ExitStatus status = EXIT_DONE;
    for (size_t i = 0; i < arguments->input_count; i++) {
        if (is_sound(arguments->inputs[i])) {
            printf("%s: ok\n", arguments->inputs[i]);
            fflush(stdout);
        } else {
            status = EXIT_BAD_INPUT;
        }
    }
    return status;
}

const Subcommand LEVEL_SUBCOMMAND = {
    .name = "level",
    .usage = "IN -o OUT.bin",
    .summary = "Convert a .room or .map to the data that the cartridge loads",
    .options = {[OUTPUT] = OUTPUT_OPTION("FILE", "the level's data; ends in .bin")},
    .run = convert,
};

const Subcommand CHECK_SUBCOMMAND = {
    .name = "check",
    .usage = "IN...",
    .summary = "List every problem in each .room, .map or .briefing, without playing it",
    .many_inputs = true,
    .run = check,
};
