// The whole moves that the search is made of. Each works the pad as a player would, watching the
// sapper, and all but a perch end with him in the middle of a column: on footing, or falling.
#ifndef PLAY_MOVES_H
#define PLAY_MOVES_H

#include "play/play.h"

typedef enum {
    MOVE_STEP,   // a column sideways, on foot or falling
    MOVE_CLIMB,  // a row up or down a ladder, or off its foot
    MOVE_DROP,   // off the foot of a ladder, leaning into the next column
    MOVE_HOOK,   // off a ledge and back beneath it
    MOVE_FALL,   // a row further
    MOVE_JUMP,   // toward a column, taking any ladder there
    MOVE_PERCH,  // a jump to the very edge of a ledge that has spikes on it
    MOVE_SNATCH, // out and back again, for a prize with no footing
    MOVE_WORK,
    MOVE_WAIT,   // until something has changed
    MOVE_SETTLE, // until nothing falls or burns
} MoveKind;

// How many pixels from the middle of his cell a jump begins.
enum {
    RUN_UP_NONE = 0,
    RUN_UP_SHORT = 6,  // short of spikes in the next cell
    RUN_UP_BRINK = 11, // on his heel
    RUN_UP_LATE = 20,  // past the brink, with the last step of grace
};

typedef struct {
    uint8_t kind;
    int8_t across, down; // in cells
    union {
        uint8_t run_up; // of a jump or a snatch; a snatch with `down` 0 stays on the ground
        uint8_t piece;  // to choose before work
    };
} Move;

// Plays the move from the present state. False if he died or used a forbidden verb.
bool move_play(Play *play, Move move);

#endif
