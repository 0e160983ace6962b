// Command's sprites. OAM is filled in order of need, and whatever is out of view is left out:
// cursors and answers, a quarter of the units, frames and marks, then the other units while there
// is room. The quarters take turns, so every unit has the first claim on its lines one frame in
// four.
#ifndef COMMAND_PAINT_H
#define COMMAND_PAINT_H

#include <stdint.h>

#include "portable.h"
#include "rules/command/state.h"
#include "screens/command/view.h"

#define HALF_SPRITE 2 // paces

// A place on the map, in paces: the middle of the next sprite, whose look is in sprite_flags.
extern uint8_t paint_x;
IN_ZERO_PAGE("paint_x")
extern uint8_t paint_y;
IN_ZERO_PAGE("paint_y")

// The far corner, for paint_corners and paint_arrow.
extern uint8_t paint_right, paint_bottom;

// Paces across a view, and down it.
extern uint8_t view_spans[2];

// By view: from its top to the first pace that is painted, how many are, and the OAM line of a
// sprite at the first.
extern uint8_t paint_insets[MAX_VIEWS];
extern uint8_t paint_heights[MAX_VIEWS];
IN_ZERO_PAGE("paint_heights")
extern uint8_t paint_origins[MAX_VIEWS];
IN_ZERO_PAGE("paint_origins")

// Marks are sprites that stay until they are changed. Tile 0 hides one from a view.
#define MARKS 28
#define FIRST_GAUGE_MARK 14
#define FIRST_SHIKIGAMI_MARK 26
extern uint8_t mark_x[MARKS], mark_y[MARKS], mark_flags[MARKS];
extern uint8_t mark_tiles[MAX_VIEWS][MARKS];

// A unit's sprite flags in each view. Its palette there is PAINT_SELECTED if that player has it.
#define LOOK_HIDDEN 0x80
extern uint8_t unit_looks[MAX_VIEWS][MAX_UNITS];

// Once the views are laid out. `is_new_match` forgets the selections.
FAR_BEGIN(BANK_COMMAND_SHOWS)
void paint_open(uint8_t is_new_match);
FAR_END

void paint_begin(void);

// Four paint in the player's view, and the last at sprite_x and sprite_y. A frame may have 20.
void paint_cursor(uint8_t tile);
void paint(uint8_t tile);
// A top left corner, and its three reflections. Changes paint_x, paint_y and sprite_flags.
void paint_corners(uint8_t tile);
// The same, but the corners at its tail have the next tile.
void paint_arrow(uint8_t tile);
void paint_on_screen(uint8_t tile);

// The units and the marks. Ends the frame's sprites.
void paint_field(void);

// Puts a mark at paint_x and paint_y, with mark_tile and sprite_flags, in the set `mark_views`.
// Only for shows/.
extern uint8_t mark_tile, mark_views;
void mark_place(uint8_t mark);

// Brings the pose, facing and visibility of an eighth of the units up to date, and of any others in
// the same quarter that are hidden.
FAR_BEGIN(BANK_COMMAND_SCREEN)
void refresh_unit_looks(uint8_t eighth);
FAR_END

#endif
