// A run of pads played from a room's start, and what it did.
#ifndef PLAY_SOLUTION_H
#define PLAY_SOLUTION_H

#include "play/play.h"

// The cartridge leaves its play loop for a pause or an undo, so a run ends at either.
typedef enum {
    FATE_STAYS,
    FATE_WINS,
    FATE_DIES,
    FATE_PAUSES,
    FATE_UNDOES,
} Fate;

typedef struct {
    Bytes pads; // one for each step, from the first press to its fate
    Fate fate;
    Verbs verbs;
    size_t action_count;
    Action actions[UINT8_MAX];
} Solution;

// True if the pads win. Either way the solution is filled, and the caller frees its pads.
bool solution_replay(const SiegeRoom *room, const Bytes *pads, Solution *solution);
// The count of actions when each straight run of digs counts once.
size_t solution_count_ideas(const Solution *solution);
// Appends such words as "dig 4,7".
void describe_action(const Action *action, Bytes *text);

#endif
