#include "cli/subcommand.h"
#include "image/glow.h"
#include "image/png_file.h"
#include "image/tiles.h"
#include "io/input.h"

#include <ctype.h>
#include <stdlib.h>

enum {
    OUTPUT,
    HUE,
    SATURATION,
    VALUE
};

static const GlowWindow GOLD = {
    .hue_from = 30, .hue_to = 65, .min_saturation = 25, .min_value = 60};

// Reads digits that are followed by `ending`, and returns what comes after that; or NULL.
static const char *read_number(const char *text, char ending, int32_t most, int32_t *number) {
    char *end;
    const long read = strtol(text, &end, 10);
    if (!isdigit((unsigned char)*text) || *end != ending || read > most) {
        return NULL;
    }
    *number = (int32_t)read;
    return end + 1;
}

static bool read_hues(const Arguments *arguments, GlowWindow *window) {
    const char *text = arguments->options[HUE];
    if (!text) {
        return true;
    }
    const char *rest = read_number(text, '-', FULL_TURN, &window->hue_from);
    if (!rest || !read_number(rest, '\0', FULL_TURN, &window->hue_to)) {
        report_usage(arguments, "--hue takes FROM-TO in whole degrees from 0 to %d, not '%s'",
                     FULL_TURN, text);
        return false;
    }
    return true;
}

static bool read_floor(const Arguments *arguments, size_t option, int32_t *percent) {
    const char *text = arguments->options[option];
    if (text && !read_number(text, '\0', FULL_PERCENT, percent)) {
        report_usage(arguments, "--%s takes a whole number from 0 to %d, not '%s'",
                     arguments->subcommand->options[option].name, FULL_PERCENT, text);
        return false;
    }
    return true;
}

static void copy_row(const void *scene, size_t y, Colour *row) {
    const Picture *picture = scene;
    for (size_t x = 0; x < picture->width; x++) {
        row[x] = picture_colour(picture, x, y);
    }
}

static ExitStatus run(const Arguments *arguments, Outputs *outputs) {
    const char *output = arguments->options[OUTPUT];
    const bool wants_mask = has_extension(output, ".glow");
    if (!wants_mask && !has_extension(output, ".png")) {
        return report_usage(arguments, "the output '%s' must end in .glow or .png", output);
    }
    GlowWindow window = GOLD;
    if (!read_hues(arguments, &window) ||
        !read_floor(arguments, SATURATION, &window.min_saturation) ||
        !read_floor(arguments, VALUE, &window.min_value)) {
        return EXIT_BAD_USAGE;
    }
    Picture picture;
    Bytes file = {0};
    const bool is_read = read_png(arguments->inputs[0], &picture) &&
                         (!wants_mask || check_tile_grid(&picture, false));
    const size_t count = is_read ? keep_glow(&picture, window) : 0;
    if (count > 0) {
        if (wants_mask) {
            encode_mask(&picture, &file);
        } else {
            encode_png_rows(picture.width, picture.height, copy_row, &picture, &file);
        }
        outputs_add(outputs, output, file.data, file.size);
        printf("%s: %zu of %zu pixels matched\n", picture.path, count,
               picture.width * picture.height);
    }
    free(file.data);
    picture_free(&picture);
    return count > 0 ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Subcommand GLOW_SUBCOMMAND = {
    .name = "glow",
    .usage = "IN.png -o OUT [OPTION]...",
    .summary = "Find the pixels of a picture that shine, by their colour",
    .details = "The defaults find gold. Grey and transparent pixels never match.\n"
               "OUT.png shows the matching pixels alone. OUT.glow is a mask of 8 bytes a tile,\n"
               "one a pixel row with the left pixel in bit 7; tiles run across, then down.\n",
    .options =
        {
            [OUTPUT] = OUTPUT_OPTION("FILE", "a mask (.glow) or a picture (.png)"),
            [HUE] = {.name = "hue",
                     .value = "FROM-TO",
                     .help = "degrees, 0-360; 340-20 wraps round (default 30-65)"},
            [SATURATION] = {.name = "saturation",
                            .value = "MIN",
                            .help = "the least saturation, in percent (default 25)"},
            [VALUE] = {.name = "value",
                       .value = "MIN",
                       .help = "the least brightness, in percent (default 60)"},
        },
    .run = run,
};
