#include "cli/art_job.h"
#include "image/groups.h"
#include "image/png_file.h"
#include "image/tile_order.h"
#include "image/tiles.h"
#include "io/compress.h"
#include "io/input.h"

#include <stdlib.h>

// Those from DEDUP on apply only when the input is a picture.
enum {
    OUTPUT,
    TALL,
    DEDUP,
    FLIPS,
    LZ4,
    MAP,
    MIRRORS,
    GROUPS,
    COLOURS,
    PALETTE,
    ERRORS,
    OPTION_COUNT
};

static bool add_palettes(Art *art, const char *const *options, Outputs *outputs) {
    if (!options[GROUPS] && !options[COLOURS]) {
        return true;
    }
    Bytes groups = {0};
    const bool within = check_nes_entries(art);
    const bool unmixed = !options[GROUPS] || check_groups(art, BLOCK_SIDE, &groups);
    uint8_t colours[NES_PALETTE_BYTES];
    list_nes_colours(art, colours);
    outputs_take(outputs, options[GROUPS], &groups);
    outputs_add(outputs, options[COLOURS], colours, sizeof colours);
    return within && unmixed;
}

static bool add_tiles(Art *art, const char *const *options, Outputs *outputs) {
    const TileOptions cutting = {
        .tall = options[TALL] != NULL,
        .dedup = options[DEDUP] || options[FLIPS],
        .flips = options[FLIPS] != NULL,
    };
    TileSet set;
    Bytes map = {0}, mirrors = {0};
    const bool ok = cut_tiles(art, cutting, &set, options[MAP] ? &map : NULL,
                              options[MIRRORS] ? &mirrors : NULL);
    if (ok && options[LZ4]) {
        outputs_add_lz4(outputs, options[OUTPUT], &set.chr);
    } else {
        outputs_take(outputs, options[OUTPUT], &set.chr);
    }
    outputs_take(outputs, options[MAP], &map);
    outputs_take(outputs, options[MIRRORS], &mirrors);
    tile_set_free(&set);
    return ok;
}

static ExitStatus picture_to_tiles(const Arguments *arguments, Outputs *outputs) {
    const char *const *options = arguments->options;
    if (options[FLIPS] && options[MAP] && !options[MIRRORS]) {
        return report_usage(arguments, "with --flips, a --map also needs --mirrors FILE");
    }
    ArtJob job = {arguments, outputs, .palette = options[PALETTE], .errors = options[ERRORS]};
    if (!art_job_check(&job)) {
        return EXIT_BAD_USAGE;
    }
    return art_job_finish(
        &job, art_job_read(&job) && check_tile_grid(&job.art.picture, options[TALL] != NULL) &&
                  order_for_tiles(&job.art) && add_tiles(&job.art, options, outputs) &&
                  add_palettes(&job.art, options, outputs));
}

static bool check_not_png(const char *path, const Bytes *chr) {
    return !has_png_signature(chr->data, chr->size) ||
           report_file(path, "this is a PNG already; to make tiles of it, name the output OUT.chr");
}

static ExitStatus tiles_to_picture(const Arguments *arguments, Outputs *outputs) {
    for (size_t option = DEDUP; option < OPTION_COUNT; option++) {
        if (arguments->options[option]) {
            return report_usage(arguments, "--%s does not apply when the output is a PNG",
                                arguments->subcommand->options[option].name);
        }
    }
    const char *path = arguments->inputs[0];
    Bytes chr = {0};
    Bytes file = {0};
    Picture picture = {0};
    const bool ok = input_read(path, MAX_SHEET_BYTES, &chr) && check_not_png(path, &chr) &&
                    draw_tiles(path, &chr, arguments->options[TALL] != NULL, &picture) &&
                    encode_png(&picture, GROUP_SIZE, &file);
    outputs_add(outputs, arguments->options[OUTPUT], file.data, file.size);
    picture_free(&picture);
    free(file.data);
    free(chr.data);
    return ok ? EXIT_DONE : EXIT_BAD_INPUT;
}

static ExitStatus run(const Arguments *arguments, Outputs *outputs) {
    return has_extension(arguments->options[OUTPUT], ".png") ? tiles_to_picture(arguments, outputs)
                                                             : picture_to_tiles(arguments, outputs);
}

const Subcommand CHR_SUBCOMMAND = {
    .name = "chr",
    .usage = "IN.png -o OUT.chr [OPTION]...",
    .summary = "Convert a picture to 2-bit tiles, or tiles to a picture",
    .details = "Tiles run left to right, then down. An indexed PNG keeps its own order if each\n"
               "tile stays in one group of four entries. Any other picture may have four\n"
               "colours, from dark to light. If any pixel is transparent, only those are 0.\n"
               "'kohei chr IN.chr -o OUT.png' draws tiles in four greys, 16 to a row.\n",
    .options =
        {
            [OUTPUT] = OUTPUT_OPTION("FILE", "the tiles, or the picture if it ends in .png"),
            [TALL] = {.name = "8x16", .help = "follow each tile with the one below it"},
            [DEDUP] = {.name = "dedup", .help = "keep only the first of equal tiles"},
            [FLIPS] = {.name = "flips", .help = "as --dedup, counting mirror images as equal"},
            [LZ4] = {.name = "lz4", .help = "compress the tiles as one raw LZ4 block"},
            [MAP] = FILE_OPTION("map", "write each tile's number (256 tiles at most)"),
            [MIRRORS] = FILE_OPTION("mirrors", "write each tile's flips: $40 across, $80 down"),
            [GROUPS] = FILE_OPTION("groups", "write each 16x16 block's palette number"),
            [COLOURS] = FILE_OPTION("colours", "write the palette as 16 NES colours"),
            [PALETTE] = PALETTE_OPTION,
            [ERRORS] = ERRORS_OPTION,
        },
    .run = run,
};
