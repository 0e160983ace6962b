// Undo. The journal is a ring of entries in the stash, one for each dig, build, light or prize.
// An entry holds the state just before it, less the cells and the light, and then the old contents
// of each cell that has changed since. It is no part of the state, and never alters a step.
#ifndef RULES_SIEGE_JOURNAL_H
#define RULES_SIEGE_JOURNAL_H

#include <stdint.h>

#include "portable.h"

FAR_BEGIN(BANK_SIEGE_RULES)
// Starts an empty journal in this many rows of the stash. With none, as after siege_start,
// nothing is kept.
void journal_begin(uint8_t rows);
// Begins to go back to just before the last action, or returns 0 when no entry is left.
// Either way, letting go of Select will not change the piece.
uint8_t journal_open_last(void);
// Reads one row of that entry back, and returns 0 after the last. Time is then waiting, and
// siege_settle_light must follow.
uint8_t journal_rewind(void);
FAR_END

// For the rules: an action is about to happen, and the site is about to change.
void journal_note_action(void);
void journal_note_site(void);

#endif
