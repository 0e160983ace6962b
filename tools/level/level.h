// A level in memory, whatever file it came from, and the forms in which it is read and written.
#ifndef LEVEL_LEVEL_H
#define LEVEL_LEVEL_H

#include "io/memory.h"
#include "level/briefing_text.h"
#include "level/verbs.h"
#include "rules/command/lesson.h"
#include "rules/siege/room.h"

#include <sys/param.h>

typedef enum {
    LEVEL_ROOM,
    LEVEL_MAP,
} LevelKind;

typedef struct {
    LevelKind kind;
    union {
        SiegeRoom room;
        CommandLevel map;
    };
    char name[MAX(SIEGE_NAME_LIMIT, MAP_NAME_LIMIT) + 1];
    char hint[MAX(SIEGE_HINT_LIMIT, MAP_HINT_LIMIT) + 1];
    CommandScenario scenario;         // a map's
    bool names_opponent;              // if only as `idle`
    Verbs needs;                      // a room's claim, which only the solver reads
    uint8_t lesson[LESSON_MAX_BYTES]; // a map's steps, as lesson.h lays them out
    size_t lesson_size;               // 0 if it has none
    Briefing briefing;                // a map's, from the file beside it
} Level;

// Reads a file by its extension, or reports every problem in it.
bool level_read(const char *path, Level *level);
// Appends what the cartridge stores: the rules' struct, then the name and hint, each NUL-ended.
// A map's scenario follows, unless it is all zeros.
void level_encode(const Level *level, Bytes *bytes);

#endif
