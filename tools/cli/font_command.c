#include "cli/subcommand.h"
#include "image/font.h"
#include "image/png_file.h"

#include <stdlib.h>

enum {
    OUTPUT,
    COLUMNS
};

static ExitStatus run(const Arguments *arguments, Outputs *outputs) {
    Picture picture;
    Bytes font = {0}, columns = {0};
    const bool ok = read_png_sized(arguments->inputs[0], check_font_sheet, &picture) &&
                    encode_font(&picture, &font) &&
                    (!arguments->options[COLUMNS] || encode_font_columns(&picture, &columns));
    outputs_take(outputs, arguments->options[COLUMNS], &columns);
    outputs_add(outputs, arguments->options[OUTPUT], font.data, font.size);
    free(font.data);
    picture_free(&picture);
    return ok ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Subcommand FONT_SUBCOMMAND = {
    .name = "font",
    .usage = "IN.png -o OUT.font",
    .summary = "Convert a sheet of glyphs to a font",
    .details = "The sheet is ASCII 32-127 in 16 columns and 6 rows of cells, each at most 8x8.\n"
               "Ink is any colour but that of the first cell, the space.\n",
    .options =
        {
            [OUTPUT] = OUTPUT_OPTION("FILE", "width, height, then 96 bytes a pixel row"),
            [COLUMNS] = FILE_OPTION("columns", "write the glyphs as a proportional font"),
        },
    .run = run,
};
