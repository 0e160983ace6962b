#include "cli/subcommand.h"
#include "io/input.h"
#include "level/level.h"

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

const Subcommand CHECK_SUBCOMMAND = {
    .name = "check",
    .usage = "IN...",
    .summary = "List every problem in each .room, .map or .briefing, without playing it",
    .many_inputs = true,
    .run = check,
};
