// The cursor, what lies under it, and the camera that follows it.
#ifndef COMMAND_CURSOR_H
#define COMMAND_CURSOR_H

#include <stdint.h>

// Call it once paint_height is set.
void cursor_open(void);

// Moves the cursor for this frame's steps.
void cursor_move(uint8_t directions);

// Sets paint_x and paint_y to the cursor or, until the camera has caught up with a jump, to the
// nearest place in view.
void cursor_locate(void);

// Puts the cursor on a piece, and has the camera go after it.
void cursor_jump(uint8_t piece);

// Moves it off the middle of the Keep, against which it is hard to see.
void cursor_step_aside(void);

// Asks for the view that keeps the cursor away from its edges.
void camera_aim(void);

// Learns where the view has got to, for painting.
void camera_read(void);

// What the map holds under the cursor.
uint8_t cursor_cell(void);

// Sets player.hover and player.action.
void cursor_look(void);

#endif
