// How one of kohei's commands describes itself. Its parsing and its --help both come from this.
#ifndef CLI_SUBCOMMAND_H
#define CLI_SUBCOMMAND_H

#include "io/output.h"
#include "io/report.h"

#include <stdbool.h>
#include <stddef.h>

enum {
    MAX_OPTIONS = 12,
    MAX_REPEATS = 16,
};

typedef enum {
    EXIT_DONE,
    EXIT_BAD_INPUT,
    EXIT_BAD_USAGE,
    EXIT_NO_WAY,
} ExitStatus;

typedef struct {
    const char *name;
    const char *value; // what --help calls its value; NULL for a switch
    const char *help;
    char letter; // the short form, if any
    bool required;
    bool repeats; // for one option of a subcommand at most
} Option;

#define OUTPUT_OPTION(value_name, help_text)                                                       \
    { .name = "output", .value = value_name, .help = help_text, .letter = 'o', .required = true }

#define FILE_OPTION(long_name, help_text)                                                          \
    { .name = long_name, .value = "FILE", .help = help_text }

#define CARTRIDGE_OPTION                                                                           \
    FILE_OPTION("cartridge", "use this instead of the kohei.nes that came with kohei")

typedef struct Subcommand Subcommand;

typedef struct {
    const Subcommand *subcommand;
    char *const *inputs;
    size_t input_count;               // at least one
    const char *options[MAX_OPTIONS]; // as in Subcommand; NULL if absent, "" for a switch
    const char *repeats[MAX_REPEATS]; // every value of the option that repeats
    size_t repeat_count;
    bool wants_help;
} Arguments;

struct Subcommand {
    const char *name;
    const char *usage;   // what follows the name
    const char *summary; // one line
    const char *details; // optional lines for --help, each ending in a newline
    bool many_inputs;
    Option options[MAX_OPTIONS];
    // What it adds to `outputs` is written only if it returns EXIT_DONE.
    ExitStatus (*run)(const Arguments *arguments, Outputs *outputs);
};

// argv[0] is the subcommand's name. Returns EXIT_DONE, or reports the misuse.
ExitStatus subcommand_parse(const Subcommand *subcommand, int argc, char **argv,
                            Arguments *arguments);
void subcommand_print_help(const Subcommand *subcommand);
// Points the user at --help and returns EXIT_BAD_USAGE.
ExitStatus report_usage(const Arguments *arguments, const char *format, ...) PRINTF_LIKE(2);

#endif
