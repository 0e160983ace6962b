#include "rom/packing.h"

#include "io/input.h"
#include "rom/cartridge.h"
#include "rom/map_shelf.h"
#include "rom/shelf.h"
#include "rules/command/map_shelf_format.h"
#include "rules/siege/shelf_format.h"

#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    MAX_CARTRIDGE_BYTES = KILOBYTE * KILOBYTE
};

// Only the first one over the limit is reported.
static bool count_within(size_t *count, size_t limit, const char *noun, const char *path) {
    if (*count == limit) {
        report_file(path, "a cartridge holds %zu %s; leave out this one and any after it", limit,
                    noun);
    }
    return ++*count <= limit;
}

bool playlist_read(char *const *paths, size_t count, Playlist *playlist) {
    *playlist = (Playlist){.levels = allocate(count, sizeof(Level)), .count = count};
    size_t map_count = 0;
    bool all_good = true;
    for (size_t i = 0; i < count; i++) {
        Level *level = &playlist->levels[i];
        if (!level_read(paths[i], level)) {
            all_good = false;
        } else if (level->kind == LEVEL_ROOM) {
            all_good &= count_within(&playlist->room_count, SHELF_ROOM_LIMIT, "rooms", paths[i]);
        } else {
            all_good &= count_within(&map_count, MAP_SHELF_LIMIT, "maps", paths[i]);
        }
    }
    return all_good;
}

char *cartridge_path(const char *named) {
    // In the build's folder, and where `make install` puts it.
    static const char *const PLACES[] = {"kohei.nes", "../share/kohei/kohei.nes"};
    if (named) {
        return format_text("%s", named);
    }
    char *program = realpath("/proc/self/exe", NULL);
    const char *folder = program ? dirname(program) : ".";
    char *path = NULL;
    for (size_t i = 0; !path && i < COUNT_OF(PLACES); i++) {
        char *place = format_text("%s/%s", folder, PLACES[i]);
        path = realpath(place, NULL);
        free(place);
    }
    if (!path) {
        report_file(folder,
                    "there is no cartridge beside the command, or in ../share/kohei; install it "
                    "again, or name one with --cartridge");
    }
    free(program);
    return path;
}

// A map that sets no task and names no opponent would have nobody to play against.
static void supply_opponent(Level *map) {
    static const CommandScenario PLAIN;
    if (!map->names_opponent && map->lesson_size == 0 &&
        memcmp(&map->scenario, &PLAIN, sizeof PLAIN) == 0) {
        map->scenario.skill[1] = SKILL_NORMAL;
    }
}

static void encode_shelves(const Playlist *playlist, Bytes *room_shelf, Bytes *map_shelf) {
    Level *rooms = allocate(playlist->count, sizeof(Level));
    Level *maps = allocate(playlist->count, sizeof(Level));
    uint8_t maps_before[SHELF_ROOM_LIMIT + 1];
    uint8_t room_count = 0, map_count = 0;
    for (const Level *level = playlist->levels; level < playlist->levels + playlist->count;
         level++) {
        if (level->kind == LEVEL_ROOM) {
            maps_before[room_count] = map_count;
            rooms[room_count++] = *level;
        } else {
            maps[map_count] = *level;
            supply_opponent(&maps[map_count++]);
        }
    }
    maps_before[room_count] = map_count;
    shelf_encode(rooms, room_count, map_count ? PACKED_WITH_MAPS : PACKED_ROOMS, maps_before,
                 room_shelf);
    if (map_count) {
        map_shelf_encode(maps, map_count, 0, map_shelf);
    }
    free(rooms);
    free(maps);
}

bool pack_playlist(const Playlist *playlist, const char *path, Bytes *cartridge) {
    Bytes rooms = {0}, maps = {0};
    encode_shelves(playlist, &rooms, &maps);
    const bool done = input_read(path, MAX_CARTRIDGE_BYTES, cartridge) &&
                      cartridge_install_rooms(&rooms, path, cartridge) &&
                      (maps.size == 0 || cartridge_install_maps(&maps, path, cartridge));
    free(rooms.data);
    free(maps.data);
    return done;
}
