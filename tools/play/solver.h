// Solving a room: a search for any win, then more for wins with fewer actions.
#ifndef PLAY_SOLVER_H
#define PLAY_SOLVER_H

#include "play/search.h"

typedef struct {
    bool won;
    Solution solution; // if won; the caller frees its pads
    Ending ending;     // of the last search
    size_t states, states_to_win;
    double seconds; // of the processor's time
} Finding;

typedef struct {
    Verbs without;
    bool no_pruning;
    bool wants_best;                              // go on to a limit, looking for fewer actions
    size_t states, seconds, megabytes;            // 0 for no limit
    void (*show_progress)(const Finding *so_far); // optional; called a few times a second
} Quest;

// The finding starts as {0}, or holds a win that is to be bettered.
void solve_room(const SiegeRoom *room, const Quest *quest, Finding *finding);

#endif
