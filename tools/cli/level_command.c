#include "cli/level_command.h"

#include "image/nes_colour.h"
#include "image/png_file.h"
#include "io/input.h"
#include "level/level_file.h"
#include "level/level_text.h"
#include "play/level_picture.h"

#include <stdlib.h>

enum {
    OUTPUT,
    CARTRIDGE
};

bool level_output_is_named_well(const Arguments *arguments, const char *path) {
    if (has_extension(path, ".png") || level_can_write(path)) {
        return true;
    }
    report_usage(
        arguments,
        "cannot write '%s': the output's name must end in .bin, .png, .room, .map, .tmx or .tmj",
        path);
    return false;
}

bool level_add_picture(const char *path, const Level *level, const char *cartridge,
                       Outputs *outputs) {
    Picture picture;
    Bytes file = {0};
    const bool done =
        draw_level(level, cartridge, &picture) && encode_png(&picture, NES_COLOUR_COUNT, &file);
    if (done) {
        outputs_add(outputs, path, file.data, file.size);
    }
    picture_free(&picture);
    free(file.data);
    return done;
}

static bool add_level(const LevelText *text, const Level *level, const char *path,
                      Outputs *outputs) {
    const bool has_briefing = level->kind == LEVEL_MAP && !has_extension(path, ".bin");
    return level_write(path, level, text->text, outputs) &&
           (!has_briefing || level_carry_briefing(text->path, path, outputs));
}

static ExitStatus convert(const Arguments *arguments, Outputs *outputs) {
    const char *path = arguments->options[OUTPUT];
    const bool is_picture = has_extension(path, ".png");
    if (!level_output_is_named_well(arguments, path)) {
        return EXIT_BAD_USAGE;
    }
    LevelText text;
    Level level;
    const bool done =
        level_text_load(arguments->inputs[0], &text) && level_parse(&text, &level) &&
        (is_picture ? level_add_picture(path, &level, arguments->options[CARTRIDGE], outputs)
                    : add_level(&text, &level, path, outputs));
    level_text_free(&text);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Subcommand LEVEL_SUBCOMMAND = {
    .name = "level",
    .usage = "IN -o OUT",
    .summary = "Convert a level to another form, or draw it as the game does",
    .details =
        "IN is a .room or .map, or Tiled's .tmx or .tmj. So is OUT, or else it is a .bin (the\n"
        "cartridge's data) or a .png (a room's first screen, or all of a map with no fog).\n",
    .options = {[OUTPUT] = OUTPUT_OPTION("FILE", "its extension chooses the form"),
                [CARTRIDGE] = FILE_OPTION(
                    "cartridge", "draw with this, not the kohei.nes that came with kohei")},
    .run = convert,
};
