// The `kohei` command line.
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "cli/subcommand.h"

ExitStatus cli_run(int argc, char **argv);

#endif
