#include "cli/subcommand.h"

#include "io/spelling.h"

#include <getopt.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum {
    FIRST_LONG_CODE = 256, // above every letter
    HELP_COLUMN = 24,
};

static const Option HELP_OPTION = {.name = "help", .help = "show this help", .letter = 'h'};

ExitStatus report_usage(const Arguments *arguments, const char *format, ...) {
    const char *name = arguments->subcommand->name;
    va_list values;
    va_start(values, format);
    fprintf(stderr, "kohei %s: ", name);
    vfprintf(stderr, format, values);
    fprintf(stderr, "; see 'kohei %s --help'\n", name);
    va_end(values);
    return EXIT_BAD_USAGE;
}

static size_t count_options(const Subcommand *subcommand) {
    size_t count = 0;
    while (count < MAX_OPTIONS && subcommand->options[count].name) {
        count++;
    }
    return count;
}

// The subcommand's options and then --help, in the forms that getopt_long takes.
typedef struct {
    struct option names[MAX_OPTIONS + 2];
    char letters[2 * (MAX_OPTIONS + 2)];
    size_t help_index;
} Grammar;

static Grammar make_grammar(const Subcommand *subcommand) {
    Grammar grammar = {.letters = ":", .help_index = count_options(subcommand)};
    char *letter = grammar.letters + 1;
    for (size_t i = 0; i <= grammar.help_index; i++) {
        const Option *option = i < grammar.help_index ? &subcommand->options[i] : &HELP_OPTION;
        grammar.names[i] = (struct option){
            .name = option->name,
            .has_arg = option->value ? required_argument : no_argument,
            .val = option->letter ? option->letter : FIRST_LONG_CODE + (int)i,
        };
        if (option->letter) {
            *letter++ = option->letter;
            if (option->value) {
                *letter++ = ':';
            }
        }
    }
    return grammar;
}

static size_t index_of_code(const Grammar *grammar, int code) {
    size_t index = 0;
    while (grammar->names[index].name && grammar->names[index].val != code) {
        index++;
    }
    return index;
}

static ExitStatus report_bad_option(const Arguments *arguments, const Grammar *grammar,
                                    const char *word) {
    const struct option *known = &grammar->names[index_of_code(grammar, optopt)];
    if (known->name) {
        return report_usage(arguments, "--%s %s value", known->name,
                            known->has_arg ? "needs a" : "takes no");
    }
    if (optopt) {
        return report_usage(arguments, "unknown option -%c", optopt);
    }
    Spelling spelling = {.typed = word + strspn(word, "-")};
    for (size_t i = 0; i <= grammar->help_index; i++) {
        spelling_offer(&spelling, grammar->names[i].name);
    }
    return report_usage(arguments, "unknown option %s (the nearest is --%s)", word,
                        spelling.nearest);
}

static ExitStatus check_complete(const Arguments *arguments) {
    const Subcommand *subcommand = arguments->subcommand;
    if (arguments->input_count == 0) {
        return report_usage(arguments, "no input file is named");
    }
    if (arguments->input_count > 1 && !subcommand->many_inputs) {
        return report_usage(arguments, "takes one input, but '%s' is a second",
                            arguments->inputs[1]);
    }
    for (size_t i = 0; i < MAX_OPTIONS; i++) {
        const Option *option = &subcommand->options[i];
        const char *value = arguments->options[i];
        if (option->required && !value) {
            return report_usage(arguments, "--%s %s is missing", option->name, option->value);
        }
        if (option->value && value && !*value) {
            return report_usage(arguments, "--%s needs a value", option->name);
        }
    }
    return EXIT_DONE;
}

// Such a name would be taken for a run of short options. After an option, it may be the value.
static const char *find_dashed_file(int argc, char **argv) {
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++) {
        if (argv[i][0] == '-' && argv[i - 1][0] != '-' && strchr(argv[i], '.') &&
            access(argv[i], F_OK) == 0) {
            return argv[i];
        }
    }
    return NULL;
}

ExitStatus subcommand_parse(const Subcommand *subcommand, int argc, char **argv,
                            Arguments *arguments) {
    *arguments = (Arguments){.subcommand = subcommand};
    const char *dashed = find_dashed_file(argc, argv);
    if (dashed) {
        return report_usage(arguments, "the file '%s' looks like an option, so write './%s'",
                            dashed, dashed);
    }
    const Grammar grammar = make_grammar(subcommand);
    int code;
    while ((code = getopt_long(argc, argv, grammar.letters, grammar.names, NULL)) != -1) {
        const size_t index = index_of_code(&grammar, code);
        if (index > grammar.help_index) {
            return report_bad_option(arguments, &grammar, argv[optind - 1]);
        }
        if (index == grammar.help_index) {
            arguments->wants_help = true;
            return EXIT_DONE;
        }
        arguments->options[index] = grammar.names[index].has_arg ? optarg : "";
        if (subcommand->options[index].repeats) {
            if (arguments->repeat_count == MAX_REPEATS) {
                return report_usage(arguments, "--%s is given more than %d times",
                                    grammar.names[index].name, MAX_REPEATS);
            }
            arguments->repeats[arguments->repeat_count++] = optarg;
        }
    }
    arguments->inputs = argv + optind;
    arguments->input_count = (size_t)(argc - optind);
    return check_complete(arguments);
}

static void print_option(const Option *option) {
    int width = option->letter ? printf("  -%c, ", option->letter) : printf("      ");
    width += printf("--%s %s", option->name, option->value ? option->value : "");
    printf("%*s %s\n", width < HELP_COLUMN ? HELP_COLUMN - width : 0, "", option->help);
}

void subcommand_print_help(const Subcommand *subcommand) {
    printf("Usage: kohei %s %s\n%s.\n\n", subcommand->name, subcommand->usage, subcommand->summary);
    if (subcommand->details) {
        printf("%s\n", subcommand->details);
    }
    for (size_t i = 0; i < count_options(subcommand); i++) {
        print_option(&subcommand->options[i]);
    }
    print_option(&HELP_OPTION);
}
