// A frame of the room on screen, and the ways in which a room arrives.
#ifndef SCREENS_SIEGE_SCENE_H
#define SCREENS_SIEGE_SCENE_H

#include <stdint.h>

// Draws the sprites, paints for as long as there is time, and ends the frame.
void scene_show_frame(void);

// Ends a frame in which nothing is drawn.
void scene_end_frame(void);

// Paints the room as it stands and fades it in. Starts with the picture off.
void scene_fade_in(void);

// Each starts room siege_room_number. The first begins with the picture off. The second slides
// it in, or goes through black if it needs other tiles than the last.
void scene_open_room(void);
void scene_change_room(void);

// Starts the same room again, with the picture on. This and undo fade if much has changed.
void scene_restart_room(void);

// Takes back the last action, or returns 0 if the journal is empty. With the picture off, it leaves
// the painting to scene_fade_in.
uint8_t scene_undo(void);

#endif
