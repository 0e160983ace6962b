#include "cli/art_job.h"
#include "image/sprite.h"

#include <ctype.h>
#include <stdlib.h>
#include <sys/param.h>

enum {
    OUTPUT,
    FRAME,
    TALL,
    FLIPS,
    ORIGIN,
    LZ4,
    FORMAT,
    PALETTE,
    ERRORS
};

// Two whole numbers with one of `separators` between them.
static bool parse_pair(const char *text, const char *separators, size_t *first, size_t *second) {
    char *end;
    *first = strtoul(text, &end, 10);
    if (!isdigit((unsigned char)*text) || strspn(end, separators) != 1 ||
        !isdigit((unsigned char)end[1])) {
        return false;
    }
    *second = strtoul(end + 1, &end, 10);
    return *end == '\0';
}

static ExitStatus parse_options(const Arguments *arguments, SpriteOptions *sprite) {
    const char *const *options = arguments->options;
    *sprite = (SpriteOptions){.tall = options[TALL] != NULL, .flips = options[FLIPS] != NULL};
    if (!parse_pair(options[FRAME], "xX", &sprite->frame_width, &sprite->frame_height) ||
        sprite->frame_width == 0 || sprite->frame_width > MAX_FRAME_WIDTH ||
        sprite->frame_height == 0 || sprite->frame_height > MAX_FRAME_HEIGHT) {
        return report_usage(arguments, "--frame is a size such as 16x24, up to %dx%d, not '%s'",
                            MAX_FRAME_WIDTH, MAX_FRAME_HEIGHT, options[FRAME]);
    }
    const size_t last_x = MIN(sprite->frame_width, MAX_FRAME_WIDTH - 1);
    if (options[ORIGIN] &&
        (!parse_pair(options[ORIGIN], ",", &sprite->origin_x, &sprite->origin_y) ||
         sprite->origin_x > last_x || sprite->origin_y > sprite->frame_height)) {
        return report_usage(arguments, "--origin is a point from 0,0 to %zu,%zu, not '%s'", last_x,
                            sprite->frame_height, options[ORIGIN]);
    }
    return EXIT_DONE;
}

static void add_metasprites(ArtJob *job, const Sprites *sprites) {
    if (job->is_source) {
        listing_add_number(&job->listing, "frame_count", sprites->frame_count);
        listing_add_table(&job->listing, "frame", &sprites->metasprites, sprites->frame_ends,
                          sprites->frame_count, SPRITE_BYTES);
    } else {
        art_job_add(job, "meta", &sprites->metasprites);
    }
}

static ExitStatus run(const Arguments *arguments, Outputs *outputs) {
    const char *const *options = arguments->options;
    ArtJob job = {arguments,
                  outputs,
                  .palette = options[PALETTE],
                  .errors = options[ERRORS],
                  .stem = options[OUTPUT],
                  .format = options[FORMAT],
                  .lz4 = options[LZ4] != NULL};
    SpriteOptions sprite;
    if (parse_options(arguments, &sprite) != EXIT_DONE || !art_job_check(&job)) {
        return EXIT_BAD_USAGE;
    }
    Sprites sprites = {0};
    const bool ok = art_job_read(&job) && encode_sprites(&job.art, sprite, &sprites);
    if (ok) {
        art_job_add_packable(&job, "chr", &sprites.tiles.chr);
        art_job_add_palette(&job, sprites.colouring.palette);
        add_metasprites(&job, &sprites);
    }
    sprites_free(&sprites);
    return art_job_finish(&job, ok);
}

const Subcommand SPRITE_SUBCOMMAND = {
    .name = "sprite",
    .usage = "IN.png --frame WxH -o STEM [OPTION]...",
    .summary = "Convert a sheet of frames to tiles, palettes and metasprites",
    .details = "Frames run left to right, then down, and blank ones are kept. A metasprite is\n"
               "as neslib's oam_meta_spr takes it: x, y, tile and attributes for each sprite,\n"
               "then 128. Palettes are kept or found as for 'screen'. If a sheet has no\n"
               "transparency, its ground is entry 0, or else the colour of pixel 0,0.\n",
    .options =
        {
            [OUTPUT] = OUTPUT_OPTION("STEM", "write STEM.chr, STEM.pal and STEM.meta"),
            [FRAME] = {.name = "frame",
                       .value = "WxH",
                       .help = "the size of one frame",
                       .required = true},
            [TALL] = {.name = "8x16", .help = "make 8x16 sprites"},
            [FLIPS] = {.name = "flips", .help = "share one tile between mirror images"},
            [ORIGIN] = {.name = "origin",
                        .value = "X,Y",
                        .help = "the point of a frame that offsets count from (0,0)"},
            [LZ4] = {.name = "lz4", .help = "also write STEM.chr.lz4"},
            [FORMAT] = FORMAT_OPTION,
            [PALETTE] = PALETTE_OPTION,
            [ERRORS] = ERRORS_OPTION,
        },
    .run = run,
};
