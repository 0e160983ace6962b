// One search for a win, from the room's start.
#ifndef PLAY_SEARCH_H
#define PLAY_SEARCH_H

#include "play/solution.h"

typedef enum {
    ENDED_BY_WIN,
    ENDED_BY_MOVES,
    ENDED_BY_TIME,
    ENDED_BY_STATES,
    ENDED_BY_MEMORY,
} Ending;

typedef struct {
    Verbs without;
    bool no_pruning; // try every move everywhere, and merge only equal states
    // If set, a win must have fewer actions than this one, and at most `strays` that it lacks.
    const Solution *rival;
    uint8_t strays;
    size_t states, megabytes;
    // Called every few thousand states with their count. The search goes on while it is true.
    bool (*has_time)(size_t states, void *context);
    void *context;
} Brief;

typedef struct {
    Ending ending;
    size_t states;
    Solution solution; // after a win; the caller frees its pads
} Outcome;

Outcome search_room(const SiegeRoom *room, const Brief *brief);

#endif
