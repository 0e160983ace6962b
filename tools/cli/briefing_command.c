#include "cli/subcommand.h"
#include "io/input.h"
#include "level/briefing_text.h"

enum {
    OUTPUT
};

static ExitStatus run(const Arguments *arguments, Outputs *outputs) {
    const char *path = arguments->options[OUTPUT];
    if (!has_extension(path, ".bin")) {
        return report_usage(arguments, "cannot write '%s': the output's name must end in .bin",
                            path);
    }
    Briefing briefing;
    if (!briefing_read(arguments->inputs[0], &briefing)) {
        return EXIT_BAD_INPUT;
    }
    outputs_add(outputs, path, &briefing, briefing_size(&briefing));
    return EXIT_DONE;
}

const Subcommand BRIEFING_SUBCOMMAND = {
    .name = "briefing",
    .usage = "IN.briefing -o OUT.bin",
    .summary = "Convert a briefing to the data that the cartridge loads",
    .details = "'pack' and 'check' read NAME.briefing with NAME.map, so a map needs no such step.\n"
               "Speeches are wrapped to the screen. A whole briefing:\n"
               "  Doctrine: The manual says that a bridge has two ends.\n"
               "  Supply: We can afford one.\n"
               "  Doubt: Let it be ours.\n",
    .options = {[OUTPUT] = OUTPUT_OPTION("FILE", "the briefing's data; ends in .bin")},
    .run = run,
};
