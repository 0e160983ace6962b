#include "cli/subcommand.h"
#include "io/input.h"
#include "rom/cartridge.h"
#include "rom/map_shelf.h"
#include "rom/packing.h"
#include "rom/shelf.h"
#include "rules/command/map_shelf_format.h"
#include "rules/progress/missions.h"
#include "rules/siege/shelf_format.h"

#include <libgen.h>
#include <stdlib.h>
#include <string.h>

enum {
    OUTPUT,
    CARTRIDGE
};

static bool make_cartridge(const Arguments *arguments, const Playlist *playlist, Bytes *cartridge) {
    char *path = cartridge_path(arguments->options[CARTRIDGE]);
    const bool done = path && outputs_spare(arguments->options[OUTPUT], path) &&
                      pack_playlist(playlist, path, cartridge);
    free(path);
    return done;
}

static bool make_room_shelf(const Arguments *arguments, const Playlist *playlist, Bytes *shelf) {
    if (playlist->room_count < playlist->count) {
        return report_file(arguments->options[OUTPUT],
                           "only Siege rooms go on a .shelf; give .room files");
    }
    shelf_encode(playlist->levels, playlist->count, PACKED_NOTHING, NULL, shelf);
    return true;
}

static bool is_in_campaign_folder(const char *path) {
    char *copy = format_text("%s", path);
    const bool is_so = strcmp(basename(dirname(copy)), "campaign") == 0;
    free(copy);
    return is_so;
}

// It has the whole shelf's size, so that the build can cut it into banks.
static bool make_map_shelf(const Arguments *arguments, const Playlist *playlist, Bytes *shelf) {
    const char *output = arguments->options[OUTPUT];
    const size_t count = playlist->count;
    if (playlist->room_count > 0) {
        return report_file(output, "only Command maps go in a .maps; give .map files");
    }
    size_t mission_count = 0;
    while (mission_count < count &&
           is_in_campaign_folder(arguments->inputs[count - 1 - mission_count])) {
        mission_count++;
    }
    if (mission_count > MISSION_LIMIT) {
        return report_file(output, "a campaign has %d missions at most; give fewer", MISSION_LIMIT);
    }
    map_shelf_encode(playlist->levels, count, mission_count, shelf);
    if (shelf->size > MAP_SHELF_CAPACITY) {
        return report_file(output, "the maps take %zu bytes and a cartridge holds %d; pack fewer",
                           shelf->size, MAP_SHELF_CAPACITY);
    }
    while (shelf->size < MAP_SHELF_CAPACITY) {
        bytes_push(shelf, CARTRIDGE_ERASED);
    }
    return true;
}

static const struct {
    const char *extension;
    bool (*make)(const Arguments *arguments, const Playlist *playlist, Bytes *bytes);
} MAKERS[] = {
    {".nes", make_cartridge},
    {".shelf", make_room_shelf},
    {".maps", make_map_shelf},
};

static ExitStatus pack(const Arguments *arguments, Outputs *outputs) {
    const char *output = arguments->options[OUTPUT];
    size_t maker = 0;
    while (maker < COUNT_OF(MAKERS) && !has_extension(output, MAKERS[maker].extension)) {
        maker++;
    }
    if (maker == COUNT_OF(MAKERS)) {
        return report_usage(arguments, "cannot write '%s': the output's name must end in .nes",
                            output);
    }
    Playlist playlist;
    Bytes bytes = {0};
    const bool done = playlist_read(arguments->inputs, arguments->input_count, &playlist) &&
                      MAKERS[maker].make(arguments, &playlist, &bytes);
    if (done) {
        outputs_add(outputs, output, bytes.data, bytes.size);
    }
    free(bytes.data);
    free(playlist.levels);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Subcommand PACK_SUBCOMMAND = {
    .name = "pack",
    .usage = "IN... -o OUT.nes",
    .summary = "Make a cartridge that powers on straight into these rooms and maps",
    .details =
        "They are played in the order given, and then comes an ending.\n"
        "A map that sets no task and names no opponent is played against normal. Give it up from\n"
        "the pause to choose other players or another difficulty.\n"
        "With -o OUT.shelf (rooms) or OUT.maps it writes only their data, for the build to link\n"
        "in. The last maps are then the missions, if their folder is called campaign.\n",
    .many_inputs = true,
    .options = {[OUTPUT] = OUTPUT_OPTION("FILE", "the new cartridge; ends in .nes"),
                [CARTRIDGE] = CARTRIDGE_OPTION},
    .run = pack,
};
