#include "cli/subcommand.h"
#include "tiled/tiled.h"

static ExitStatus write_tilesets(const Arguments *arguments, Outputs *outputs) {
    return tiled_add_tilesets(outputs, arguments->inputs[0]) ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Subcommand TILESET_SUBCOMMAND = {
    .name = "tileset",
    .usage = "FOLDER",
    .summary = "Write the tilesets for the Tiled map editor, as .tsx files and pictures",
    .details = "They are for a map begun in Tiled. One that kohei writes has its own within it.\n"
               "Files of the same names in FOLDER are replaced.\n",
    .run = write_tilesets,
};
