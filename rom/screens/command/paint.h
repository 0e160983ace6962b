// Sprites at places on the map, as `player` sees it. Whatever is out of view is left out.
#ifndef COMMAND_PAINT_H
#define COMMAND_PAINT_H

#include <stdint.h>

#include "portable.h"

#define HALF_SPRITE 2 // paces

// The view: its first line on the screen, and its height in paces.
extern uint8_t paint_top;
extern uint8_t paint_height;

// The middle of the next sprite, in paces. Its look is in sprite_flags.
extern uint8_t paint_x;
IN_ZERO_PAGE("paint_x")
extern uint8_t paint_y;
IN_ZERO_PAGE("paint_y")

// The far corner, for paint_corners.
extern uint8_t paint_right, paint_bottom;

// How many sprites that take turns are still to be had this frame.
uint8_t paint_room(void);

void paint(uint8_t tile);
void paint_front(uint8_t tile);

// A top left corner, and its three reflections. Changes paint_x, paint_y and sprite_flags.
void paint_corners(uint8_t tile);

// Every unit, with its pose, load and selection.
void paint_units(void);

// The unit nearest to paint_x, paint_y and under `reach` paces each way, or NO_PIECE.
uint8_t unit_near(uint8_t reach);

#endif
