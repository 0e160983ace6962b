#include "cli/subcommand.h"
#include "image/groups.h"
#include "image/png_file.h"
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
    OPTION_COUNT
};

static bool add_palettes(const Picture *picture, const char *const *options, Outputs *outputs) {
    if (!options[GROUPS] && !options[COLOURS]) {
        return true;
    }
    Bytes groups = {0};
    const bool ok =
        check_nes_entries(picture) && (!options[GROUPS] || list_block_groups(picture, &groups));
    uint8_t colours[NES_PALETTE_BYTES];
    list_nes_colours(picture, colours);
    outputs_add(outputs, options[GROUPS], groups.data, groups.size);
    outputs_add(outputs, options[COLOURS], colours, sizeof colours);
    free(groups.data);
    return ok;
}

static ExitStatus picture_to_tiles(const Arguments *arguments, Outputs *outputs) {
    const char *const *options = arguments->options;
    if (options[FLIPS] && options[MAP] && !options[MIRRORS]) {
        return report_usage(arguments, "with --flips, a --map also needs --mirrors FILE");
    }
    const TileOptions cutting = {
        .tall = options[TALL] != NULL,
        .dedup = options[DEDUP] || options[FLIPS],
        .flips = options[FLIPS] != NULL,
        .numbered = options[MAP] != NULL,
    };
    Picture picture;
    TileSet set = {0};
    const bool ok = read_png(arguments->inputs[0], &picture) &&
                    check_tile_grid(&picture, cutting.tall) && index_for_tiles(&picture) &&
                    cut_tiles(&picture, cutting, &set) && add_palettes(&picture, options, outputs);
    if (ok) {
        if (options[LZ4]) {
            outputs_add_lz4(outputs, options[OUTPUT], &set.chr);
        } else {
            outputs_add(outputs, options[OUTPUT], set.chr.data, set.chr.size);
        }
        outputs_add(outputs, options[MAP], set.map.data, set.map.size);
        outputs_add(outputs, options[MIRRORS], set.mirrors.data, set.mirrors.size);
    }
    tile_set_free(&set);
    picture_free(&picture);
    return ok ? EXIT_DONE : EXIT_BAD_INPUT;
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
               "colours: transparent is 0, then dark to light.\n"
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
        },
    .run = run,
};
