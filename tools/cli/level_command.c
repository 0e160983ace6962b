#include "cli/subcommand.h"
#include "io/input.h"
#include "level/level_file.h"
#include "level/level_text.h"

#include <stdlib.h>

enum {
    OUTPUT
};

static bool add_level(const LevelText *text, const Level *level, const char *path,
                      Outputs *outputs) {
    const bool has_briefing = level->kind == LEVEL_MAP && !has_extension(path, ".bin");
    return level_write(path, level, text->text, outputs) &&
           (!has_briefing || level_carry_briefing(text->path, path, outputs));
}

static ExitStatus convert(const Arguments *arguments, Outputs *outputs) {
    const char *path = arguments->options[OUTPUT];
    if (!level_can_write(path)) {
        return report_usage(
            arguments,
            "cannot write '%s': the output's name must end in .bin, .room, .map, .tmx or .tmj",
            path);
    }
    LevelText text;
    Level level;
    const bool done = level_text_load(arguments->inputs[0], &text) && level_parse(&text, &level) &&
                      add_level(&text, &level, path, outputs);
    level_text_free(&text);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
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
