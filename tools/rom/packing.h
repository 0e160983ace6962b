// Makes a cartridge that plays a list of levels from power-on.
#ifndef ROM_PACKING_H
#define ROM_PACKING_H

#include "level/level.h"

// Rooms and maps, in the order of play.
typedef struct {
    Level *levels;
    size_t count;
    size_t room_count;
} Playlist;

// Reads them all, so that one run lists every problem. Free `levels` either way.
bool playlist_read(char *const *paths, size_t count, Playlist *playlist);

// Returns, for the caller to free, `named` or else the kohei.nes that came with the command.
// Reports it and returns NULL if there is none.
char *cartridge_path(const char *named);

// Fills an empty `cartridge` with the one at `path`, holding these levels in place of its own.
bool pack_playlist(const Playlist *playlist, const char *path, Bytes *cartridge);

#endif
