// The parts of `kohei level` that `kohei workshop` needs to write the same files.
#ifndef CLI_LEVEL_COMMAND_H
#define CLI_LEVEL_COMMAND_H

#include "cli/subcommand.h"
#include "level/level.h"

// Reports the misuse, if the name ends in no extension that a level can be written with.
bool level_output_is_named_well(const Arguments *arguments, const char *path);
// Draws with this cartridge or, given NULL, the one that came with kohei.
bool level_add_picture(const char *path, const Level *level, const char *cartridge,
                       Outputs *outputs);

#endif
