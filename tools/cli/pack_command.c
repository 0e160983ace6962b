#include "cli/subcommand.h"
#include "io/input.h"
#include "rom/shelf.h"
#include "rules/siege/shelf_format.h"

#include <libgen.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    OUTPUT,
    CARTRIDGE
};

enum {
    MAX_CARTRIDGE_BYTES = KILOBYTE * KILOBYTE
};

// Reads them all, so that one run lists every problem.
static bool read_rooms(const Arguments *arguments, Level *rooms) {
    bool all_good = true;
    for (size_t i = 0; i < arguments->input_count; i++) {
        const char *path = arguments->inputs[i];
        if (!level_read(path, &rooms[i])) {
            all_good = false;
        } else if (rooms[i].kind != LEVEL_ROOM) {
            all_good = report_file(path, "only Siege rooms can be packed; give .room files");
        }
    }
    return all_good;
}

// Returns a path for the caller to free, or reports that there is none.
static char *cartridge_path(const Arguments *arguments) {
    if (arguments->options[CARTRIDGE]) {
        return format_text("%s", arguments->options[CARTRIDGE]);
    }
    char *program = realpath("/proc/self/exe", NULL);
    char *path = format_text("%s/kohei.nes", dirname(program));
    free(program);
    if (access(path, F_OK) != 0) {
        report_file(path, "there is no cartridge beside the command; name one with --cartridge");
        free(path);
        return NULL;
    }
    return path;
}

static bool write_cartridge(const Arguments *arguments, const Bytes *shelf, Outputs *outputs) {
    char *path = cartridge_path(arguments);
    Bytes cartridge = {0};
    const bool done = path && outputs_spare(arguments->options[OUTPUT], path) &&
                      input_read(path, MAX_CARTRIDGE_BYTES, &cartridge) &&
                      shelf_install(shelf, path, &cartridge);
    if (done) {
        outputs_add(outputs, arguments->options[OUTPUT], cartridge.data, cartridge.size);
    }
    free(cartridge.data);
    free(path);
    return done;
}

static ExitStatus pack(const Arguments *arguments, Outputs *outputs) {
    const char *output = arguments->options[OUTPUT];
    const bool is_cartridge = has_extension(output, ".nes");
    if (!is_cartridge && !has_extension(output, ".shelf")) {
        return report_usage(arguments, "cannot write '%s': the output's name must end in .nes",
                            output);
    }
    if (arguments->input_count > SHELF_ROOM_LIMIT) {
        report_file(arguments->inputs[SHELF_ROOM_LIMIT],
                    "a cartridge holds %d rooms; leave out this one and any after it",
                    SHELF_ROOM_LIMIT);
        return EXIT_BAD_INPUT;
    }
    Level rooms[SHELF_ROOM_LIMIT];
    if (!read_rooms(arguments, rooms)) {
        return EXIT_BAD_INPUT;
    }
    Bytes shelf = {0};
    shelf_encode(rooms, arguments->input_count, is_cartridge, &shelf);
    bool done = true;
    if (is_cartridge) {
        done = write_cartridge(arguments, &shelf, outputs);
    } else {
        outputs_add(outputs, output, shelf.data, shelf.size);
    }
    free(shelf.data);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Subcommand PACK_SUBCOMMAND = {
    .name = "pack",
    .usage = "IN.room... -o OUT.nes",
    .summary = "Make a cartridge that powers on straight into these rooms",
    .details = "The rooms are played in the order given. With -o OUT.shelf it writes only their\n"
               "data, which the build links in as the campaign.\n",
    .many_inputs = true,
    .options = {[OUTPUT] = OUTPUT_OPTION("FILE", "the new cartridge; ends in .nes"),
                [CARTRIDGE] = FILE_OPTION(
                    "cartridge", "the one to copy, instead of the kohei.nes beside this command")},
    .run = pack,
};
