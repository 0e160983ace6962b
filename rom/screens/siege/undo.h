// Undo as the play loop meets it.
#ifndef SCREENS_SIEGE_UNDO_H
#define SCREENS_SIEGE_UNDO_H

#include "nes/pads.h"
#include "rules/siege/journal.h"
#include "rules/siege/siege.h"
#include "rules/siege/stash.h"

// Left goes down while Select is held. Select while running left only changes the piece.
#define undo_is_asked() (pad_pressed[0] & BUTTON_LEFT && pad_held[0] & BUTTON_SELECT)

// Follows siege_lay_out.
#define undo_reset() journal_begin(STASH_ROWS)

// Stands in for siege_step, and keeps from it the Left that asks for undo, which would start time.
// On UNROM it may queue 100 bytes for VRAM, so it comes first in a frame.
#define undo_step(pad) siege_step(undo_is_asked() ? (pad) & (uint8_t)~BUTTON_LEFT : (pad))

#endif
