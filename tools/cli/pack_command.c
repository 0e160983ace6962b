#include "cli/subcommand.h"
#include "io/input.h"
#include "rom/cartridge.h"
#include "rom/map_shelf.h"
#include "rom/shelf.h"
#include "rules/command/map_shelf_format.h"
#include "rules/progress/missions.h"
#include "rules/siege/shelf_format.h"

#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    OUTPUT,
    CARTRIDGE
};

enum {
    MAX_CARTRIDGE_BYTES = KILOBYTE * KILOBYTE
};

// The inputs of one kind, in the order given.
typedef struct {
    const char *noun;
    size_t limit;
    Level *levels;
    size_t count;
} Pile;

typedef struct {
    Pile rooms, maps;
} Cargo;

static bool add_level(Pile *pile, const Level *level, const char *path) {
    if (pile->count < pile->limit) {
        pile->levels[pile->count] = *level;
    } else if (pile->count == pile->limit) {
        report_file(path, "a cartridge holds %zu %s; leave out this one and any after it",
                    pile->limit, pile->noun);
    }
    return ++pile->count <= pile->limit;
}

// Reads them all, so that one run lists every problem.
static bool read_cargo(const Arguments *arguments, Cargo *cargo) {
    bool all_good = true;
    for (size_t i = 0; i < arguments->input_count; i++) {
        const char *path = arguments->inputs[i];
        Level level;
        if (!level_read(path, &level) ||
            !add_level(level.kind == LEVEL_ROOM ? &cargo->rooms : &cargo->maps, &level, path)) {
            all_good = false;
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

static Packing packing_of(const Arguments *arguments, const Cargo *cargo) {
    if (cargo->maps.count == 0) {
        return PACKED_ROOMS;
    }
    return has_extension(arguments->inputs[0], ".map") ? PACKED_MAPS_THEN_ROOMS
                                                       : PACKED_ROOMS_THEN_MAPS;
}

// A map that sets no task and names no opponent would have nobody to play against.
static void supply_opponents(const Pile *maps) {
    static const CommandScenario PLAIN;
    for (Level *map = maps->levels; map < maps->levels + maps->count; map++) {
        if (!map->names_opponent && map->lesson_size == 0 &&
            memcmp(&map->scenario, &PLAIN, sizeof PLAIN) == 0) {
            map->scenario.skill[1] = SKILL_NORMAL;
        }
    }
}

static bool install(const Cargo *cargo, Packing packing, const char *path, Bytes *cartridge) {
    Bytes rooms = {0}, maps = {0};
    supply_opponents(&cargo->maps);
    shelf_encode(cargo->rooms.levels, cargo->rooms.count, (uint8_t)packing, &rooms);
    map_shelf_encode(cargo->maps.levels, cargo->maps.count, 0, &maps);
    const bool done = cartridge_install_rooms(&rooms, path, cartridge) &&
                      (packing == PACKED_ROOMS || cartridge_install_maps(&maps, path, cartridge));
    free(rooms.data);
    free(maps.data);
    return done;
}

static bool make_cartridge(const Arguments *arguments, const Cargo *cargo, Bytes *cartridge) {
    char *path = cartridge_path(arguments);
    const bool done = path && outputs_spare(arguments->options[OUTPUT], path) &&
                      input_read(path, MAX_CARTRIDGE_BYTES, cartridge) &&
                      install(cargo, packing_of(arguments, cargo), path, cartridge);
    free(path);
    return done;
}

static bool make_room_shelf(const Arguments *arguments, const Cargo *cargo, Bytes *shelf) {
    if (cargo->maps.count > 0) {
        return report_file(arguments->options[OUTPUT],
                           "only Siege rooms go on a .shelf; give .room files");
    }
    shelf_encode(cargo->rooms.levels, cargo->rooms.count, PACKED_NOTHING, shelf);
    return true;
}

static bool is_in_campaign_folder(const char *path) {
    char *copy = format_text("%s", path);
    const bool is_so = strcmp(basename(dirname(copy)), "campaign") == 0;
    free(copy);
    return is_so;
}

// It has the whole shelf's size, so that the build can cut it into banks.
static bool make_map_shelf(const Arguments *arguments, const Cargo *cargo, Bytes *shelf) {
    const char *output = arguments->options[OUTPUT];
    const size_t count = cargo->maps.count;
    if (cargo->rooms.count > 0) {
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
    map_shelf_encode(cargo->maps.levels, count, mission_count, shelf);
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
    bool (*make)(const Arguments *arguments, const Cargo *cargo, Bytes *bytes);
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
    Cargo cargo = {
        .rooms = {"rooms", SHELF_ROOM_LIMIT, allocate(SHELF_ROOM_LIMIT, sizeof(Level)), 0},
        .maps = {"maps", MAP_SHELF_LIMIT, allocate(MAP_SHELF_LIMIT, sizeof(Level)), 0},
    };
    Bytes bytes = {0};
    const bool done =
        read_cargo(arguments, &cargo) && MAKERS[maker].make(arguments, &cargo, &bytes);
    if (done) {
        outputs_add(outputs, output, bytes.data, bytes.size);
    }
    free(bytes.data);
    free(cargo.rooms.levels);
    free(cargo.maps.levels);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Subcommand PACK_SUBCOMMAND = {
    .name = "pack",
    .usage = "IN... -o OUT.nes",
    .summary = "Make a cartridge that powers on straight into these rooms and maps",
    .details =
        "Rooms are played in the order given, and so are maps; the kind named first goes first.\n"
        "A map that sets no task and names no opponent is played against normal. Give it up from\n"
        "the pause to choose other players or another difficulty.\n"
        "With -o OUT.shelf (rooms) or OUT.maps it writes only their data, for the build to link\n"
        "in. The last maps are then the missions, if their folder is called campaign.\n",
    .many_inputs = true,
    .options = {[OUTPUT] = OUTPUT_OPTION("FILE", "the new cartridge; ends in .nes"),
                [CARTRIDGE] = FILE_OPTION(
                    "cartridge", "the one to copy, instead of the kohei.nes beside this command")},
    .run = pack,
};
