#include "cli/subcommand.h"
#include "image/png_file.h"
#include "image/screen.h"
#include "io/compress.h"

#include <stdlib.h>
#include <string.h>

enum {
    OUTPUT,
    LZ4
};

static void add_part(Outputs *outputs, const char *stem, const char *extension, const Bytes *bytes,
                     bool also_compressed) {
    char *path = format_text("%s.%s", stem, extension);
    outputs_add(outputs, path, bytes->data, bytes->size);
    if (also_compressed) {
        char *compressed_path = format_text("%s.lz4", path);
        outputs_add_lz4(outputs, compressed_path, bytes);
        free(compressed_path);
    }
    free(path);
}

static ExitStatus run(const Arguments *arguments, Outputs *outputs) {
    const char *stem = arguments->options[OUTPUT];
    if (stem[strlen(stem) - 1] == '/') {
        return report_usage(arguments, "the stem needs a name, such as '%stitle'", stem);
    }
    Picture picture;
    Screen screen = {0};
    const bool ok = read_png(arguments->inputs[0], &picture) && encode_screen(&picture, &screen);
    if (ok) {
        const bool compress = arguments->options[LZ4] != NULL;
        const Bytes palette = {.data = screen.palette, .size = sizeof screen.palette};
        add_part(outputs, stem, "chr", &screen.tiles.chr, compress);
        add_part(outputs, stem, "nam", &screen.nametable, compress);
        add_part(outputs, stem, "pal", &palette, false);
    }
    screen_free(&screen);
    picture_free(&picture);
    return ok ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Subcommand SCREEN_SUBCOMMAND = {
    .name = "screen",
    .usage = "IN.png -o STEM [--lz4]",
    .summary = "Convert a 256x240 picture to tiles, a nametable and a palette",
    .details = "An indexed PNG keeps its own palettes if each 16x16 block stays in one of the\n"
               "first four groups of four entries. Otherwise the palettes are searched for.\n",
    .options =
        {
            [OUTPUT] = OUTPUT_OPTION("STEM", "write STEM.chr, STEM.nam and STEM.pal"),
            [LZ4] = {.name = "lz4", .help = "also write STEM.chr.lz4 and STEM.nam.lz4"},
        },
    .run = run,
};
