#include "cli/cli.h"

#include "cli/manual.h"
#include "io/memory.h"
#include "io/spelling.h"

#include <stdio.h>
#include <string.h>

#define VERSION "0.1.0"

extern const Subcommand CHR_SUBCOMMAND;
extern const Subcommand SCREEN_SUBCOMMAND;
extern const Subcommand SPRITE_SUBCOMMAND;
extern const Subcommand FONT_SUBCOMMAND;
extern const Subcommand GLOW_SUBCOMMAND;
extern const Subcommand MUSIC_SUBCOMMAND;
extern const Subcommand NEW_SUBCOMMAND;
extern const Subcommand LEVEL_SUBCOMMAND;
extern const Subcommand TILESET_SUBCOMMAND;
extern const Subcommand BRIEFING_SUBCOMMAND;
extern const Subcommand CHECK_SUBCOMMAND;
extern const Subcommand SOLVE_SUBCOMMAND;
extern const Subcommand SIM_SUBCOMMAND;
extern const Subcommand PACK_SUBCOMMAND;
extern const Subcommand PLAY_SUBCOMMAND;
extern const Subcommand WORKSHOP_SUBCOMMAND;

static const Subcommand *const SUBCOMMANDS[] = {
    &CHR_SUBCOMMAND,     &SCREEN_SUBCOMMAND,   &SPRITE_SUBCOMMAND, &FONT_SUBCOMMAND,
    &GLOW_SUBCOMMAND,    &MUSIC_SUBCOMMAND,    &NEW_SUBCOMMAND,    &LEVEL_SUBCOMMAND,
    &TILESET_SUBCOMMAND, &BRIEFING_SUBCOMMAND, &CHECK_SUBCOMMAND,  &SOLVE_SUBCOMMAND,
    &SIM_SUBCOMMAND,     &PACK_SUBCOMMAND,     &PLAY_SUBCOMMAND,   &WORKSHOP_SUBCOMMAND,
};

static void print_help(FILE *stream) {
    fputs("Usage: kohei COMMAND [OPTION]... FILE...\n"
          "Turns pictures, levels and music into data for the NES.\n\n",
          stream);
    for (size_t i = 0; i < COUNT_OF(SUBCOMMANDS); i++) {
        fprintf(stream, "  %-8s %s\n", SUBCOMMANDS[i]->name, SUBCOMMANDS[i]->summary);
    }
    fputs("\n'kohei COMMAND --help' lists a command's options; 'kohei --version' the version.\n"
          "Exit status: 0 done, 1 bad input, 2 bad usage, 3 no way found.\n"
          "A failed run changes no file, unless --errors names one.\n",
          stream);
}

static const Subcommand *find_subcommand(const char *name) {
    Spelling spelling = {.typed = name};
    for (size_t i = 0; i < COUNT_OF(SUBCOMMANDS); i++) {
        if (strcmp(name, SUBCOMMANDS[i]->name) == 0) {
            return SUBCOMMANDS[i];
        }
        spelling_offer(&spelling, SUBCOMMANDS[i]->name);
    }
    if (name[0] == '-') {
        report_file("kohei", "a command must come before %s; see 'kohei --help'", name);
    } else {
        report_file("kohei", "unknown command '%s' (the nearest is '%s'); see 'kohei --help'", name,
                    spelling.nearest);
    }
    return NULL;
}

static ExitStatus run_subcommand(const Subcommand *subcommand, int argc, char **argv) {
    Arguments arguments;
    ExitStatus status = subcommand_parse(subcommand, argc, argv, &arguments);
    if (status != EXIT_DONE) {
        return status;
    }
    if (arguments.wants_help) {
        subcommand_print_help(subcommand);
        return EXIT_DONE;
    }
    Outputs outputs = {0};
    status = subcommand->run(&arguments, &outputs);
    if (status == EXIT_DONE && !outputs_commit(&outputs, arguments.inputs, arguments.input_count)) {
        status = EXIT_BAD_INPUT;
    }
    outputs_free(&outputs);
    return status;
}

ExitStatus cli_run(int argc, char **argv) {
    if (argc < 2) {
        print_help(stderr);
        return EXIT_BAD_USAGE;
    }
    if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0) {
        print_help(stdout);
        return EXIT_DONE;
    }
    if (strcmp(argv[1], "--version") == 0) {
        puts("kohei " VERSION);
        return EXIT_DONE;
    }
    if (strcmp(argv[1], "--manual") == 0) {
        print_manual(SUBCOMMANDS, COUNT_OF(SUBCOMMANDS), VERSION);
        return EXIT_DONE;
    }
    const Subcommand *subcommand = find_subcommand(argv[1]);
    return subcommand ? run_subcommand(subcommand, argc - 1, argv + 1) : EXIT_BAD_USAGE;
}
