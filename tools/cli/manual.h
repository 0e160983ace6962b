// The man page, written from the same tables as --help.
#ifndef CLI_MANUAL_H
#define CLI_MANUAL_H

#include "cli/subcommand.h"

// Prints it as roff.
void print_manual(const Subcommand *const *subcommands, size_t count, const char *version);

#endif
