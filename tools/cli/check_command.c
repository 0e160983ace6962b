#include "cli/subcommand.h"
#include "io/input.h"
#include "level/level_text.h"

static bool is_sound(const char *path) {
    if (has_extension(path, BRIEFING_EXTENSION)) {
        Briefing briefing;
        return briefing_read(path, &briefing);
    }
    LevelText text;
    const bool is_so = level_text_load(path, &text) && level_check(&text);
    level_text_free(&text);
    return is_so;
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
    .summary = "List every problem in each level or .briefing, without playing it",
    .details =
        "It also warns of what is legal but seldom meant: things out of reach, unfair starts,\n"
        "and masonry that would fall at once. Warnings leave the exit status at 0.\n",
    .many_inputs = true,
    .run = check,
};
