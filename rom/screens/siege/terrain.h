// Keeps the background true to the room's cells. Each column changes in one frame, with its shadow
// and its neighbours' edges, or waits.
#ifndef SCREENS_SIEGE_TERRAIN_H
#define SCREENS_SIEGE_TERRAIN_H

#include <stdint.h>

// For how many frames there has been something to paint, and no time or VRAM to finish it.
extern uint8_t terrain_frames_behind;

#ifndef BOARD_UNROM
// While the Workshop draws the room, its hollows follow every change.
extern uint8_t terrain_is_draft;
#endif

// Takes in one column of a fresh room. Up to 5,000 cycles.
void terrain_survey(uint8_t column);

// Paints every cell of a column, however long that takes: up to 12,000 cycles after a survey.
void terrain_repaint(uint8_t column);
void terrain_repaint_all(void);

void terrain_touch(uint8_t changed_cell);

// Touches every cell that differs from the picture, and counts them but for the exit.
uint8_t terrain_touch_changes(void);

// Paints one touched column, or returns 0. If it must finish, it needs most of a frame to itself.
uint8_t terrain_paint_one(uint8_t must_finish);

// Paints as many as it can, which with the picture off is all. Once a frame.
void terrain_paint(void);

#endif
