// What each side has in sight, and what it has ever seen.
//
// Every unit, and every building past its plan, is an eye in its block of 2x2 cells. A block sees a
// rounded square of 10x10. The sides take turns to gather their eyes and renew their planes.
// In the dark a block sees 6x6, and of the rest only what is lit.
// An eye byte holds the eight blocks of one row that can see into one column of the planes.
#ifndef COMMAND_FOG_H
#define COMMAND_FOG_H

#include "rules/command/actor.h"

// A set of watchers has the bits that a cell has for those who have noticed it.
#define WATCHER(side) ((uint8_t)((side) ? CELL_NOTICED_BY_SECOND : CELL_NOTICED_BY_FIRST))

// No more are reported at once, so that a screen keeps up.
#define FOG_CHANGES_A_STEP 6

typedef enum {
    FOG_UNITS,
    FOG_BUILDINGS,
    FOG_RENEWING
} FogPhase;

uint8_t watchers_of_focus(void);
uint8_t sees_focus(uint8_t side);
uint8_t has_seen_focus(uint8_t side);

void fog_step(void);

// The parts of a step. `first` is the piece at which the side's units or buildings begin.
void close_eyes(uint8_t fill);
void open_eyes(uint8_t first);
// Renews the planes as far as the end of a column, or of its allowance of changes.
void renew_sight(void);
// The cell at the focus, a building or one that records who has noticed it, has come into sight.
void notice_focus(void);

#endif
