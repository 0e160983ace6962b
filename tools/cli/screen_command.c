#include "cli/art_job.h"
#include "image/screen.h"

enum {
    OUTPUT,
    LZ4,
    FORMAT,
    PALETTE,
    ERRORS
};

static ExitStatus run(const Arguments *arguments, Outputs *outputs) {
    const char *const *options = arguments->options;
    ArtJob job = {arguments,
                  outputs,
                  .palette = options[PALETTE],
                  .errors = options[ERRORS],
                  .stem = options[OUTPUT],
                  .format = options[FORMAT],
                  .lz4 = options[LZ4] != NULL};
    if (!art_job_check(&job)) {
        return EXIT_BAD_USAGE;
    }
    Screen screen = {0};
    const bool ok = art_job_read(&job) && encode_screen(&job.art, &screen);
    if (ok) {
        art_job_add_packable(&job, "chr", &screen.tiles.chr);
        art_job_add_packable(&job, "nam", &screen.nametable);
        art_job_add_palette(&job, screen.colouring.palette);
    }
    screen_free(&screen);
    return art_job_finish(&job, ok);
}

const Subcommand SCREEN_SUBCOMMAND = {
    .name = "screen",
    .usage = "IN.png -o STEM [OPTION]...",
    .summary = "Convert a 256x240 picture to tiles, a nametable and a palette",
    .details = "An indexed PNG keeps its own palettes if each 16x16 block stays in one of the\n"
               "first four groups of four entries. Otherwise the palettes are searched for,\n"
               "and found if they exist.\n",
    .options =
        {
            [OUTPUT] = OUTPUT_OPTION("STEM", "write STEM.chr, STEM.nam and STEM.pal"),
            [LZ4] = {.name = "lz4", .help = "also write STEM.chr.lz4 and STEM.nam.lz4"},
            [FORMAT] = FORMAT_OPTION,
            [PALETTE] = PALETTE_OPTION,
            [ERRORS] = ERRORS_OPTION,
        },
    .run = run,
};
