// The frames of every Show, and the routines that step through them.
#ifndef COMMAND_EFFECT_FRAMES_H
#define COMMAND_EFFECT_FRAMES_H

#include "screens/command/paint.h"
#include "screens/command/shows/effects.h"

#define EFFECTS FIRST_GAUGE_MARK // each has the mark of its number
#define ANSWERS MAX_VIEWS        // the first, one for each player

// A frame is a tile, 0 after the last, and a look: a palette, and how it came from the frame
// before.
#define RISES 0x04
#define FLIES 0x08
extern const uint8_t effect_tiles[SHOW_FRAMES], effect_looks[SHOW_FRAMES];

// The place of the effect last started.
extern uint8_t effect_place;

// What a frame that FLIES adds to the place.
extern uint8_t effect_leg_xs[EFFECTS], effect_leg_ys[EFFECTS];

// Starts a Show at paint_x, paint_y, with the flips in sprite_flags: in effect_place, or in place
// of the oldest.
void effect_begin(uint8_t show);
void effect_begin_anywhere(uint8_t show);

// Moves a quarter of the effects on by a frame.
void effect_step_some(void);

#endif
