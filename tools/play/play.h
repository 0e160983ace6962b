// Plays pads through the rules' one state, and notes what they do.
#ifndef PLAY_PLAY_H
#define PLAY_PLAY_H

#include "io/memory.h"
#include "level/verbs.h"
#include "rules/siege/siege.h"

#include <stdbool.h>

typedef enum {
    DEED_BLOCK = PIECE_BLOCK,
    DEED_LADDER = PIECE_LADDER,
    DEED_KEG = PIECE_KEG,
    DEED_FUSE = PIECE_FUSE,
    DEED_DIG = SIEGE_PIECES,
    DEED_LIGHT,
    DEED_COUNT
} Deed;

// One of the things that par counts.
typedef struct {
    Deed deed;
    uint8_t cell;
    size_t step; // the index of its pad
} Action;

// Start from {0}.
typedef struct {
    Verbs forbidden, used;
    Action latest;
    Bytes *pads; // if set, each pad is added to it
} Play;

void play_start(const SiegeRoom *room);
// One step. False once the room is won or lost, or a forbidden verb is used.
bool play_step(Play *play, uint8_t pad);
Verbs verbs_of_deed(Deed deed);

#endif
