// The cursor's movement, and the camera that follows it.
#ifndef COMMAND_CURSOR_H
#define COMMAND_CURSOR_H

#include <stdint.h>

// How near, in paces, the cursor comes to the edges of the view.
#define NEAREST_EDGE 2
#define FARTHEST_EDGE 4 // room for the pointer

// Moves the cursor for this frame's steps, faster the longer some of `directions` have been held.
void cursor_move(uint8_t directions);

// Takes it a pace towards a unit.
void cursor_settle(uint8_t unit);

// Sets paint_x and paint_y to the cursor or, until the camera has caught up with a jump, to the
// nearest place in view.
void cursor_locate(void);

// Asks for the view that keeps the cursor away from its edges.
void camera_aim(void);

// Learns where the view has got to, for the cursor and for painting.
void camera_read(void);

#endif
