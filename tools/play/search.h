// The search for a way to win a room.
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
    Ending ending;
    bool won;
    Solution solution; // if won; the caller frees its pads
    size_t states, states_to_win;
    double seconds; // of the processor's time
} Finding;

typedef struct {
    Verbs without;
    bool no_pruning;   // try every move everywhere, and merge only equal states
    bool wants_best;   // go on after a win, looking for fewer actions
    size_t fewer_than; // actions; this and the limits may be 0 for none
    size_t states, seconds, megabytes;
    void (*show_progress)(const Finding *so_far); // optional; called a few times a second
} Quest;

Finding search_room(const SiegeRoom *room, const Quest *quest);

#endif
