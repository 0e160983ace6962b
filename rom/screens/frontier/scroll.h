// Keeps Frontier's window round the camera, and the screen in step with the window.
#ifndef FRONTIER_SCROLL_H
#define FRONTIER_SCROLL_H

#include <stdint.h>

#include "portable.h"

FAR_BEGIN(BANK_FRONTIER_SCREEN)

// Once the match has started: puts the cursor where play is to begin.
void scroll_seat(void);
// Before the view is opened.
void scroll_open(void);

// First thing in a frame: follows any move of the window.
void scroll_follow(void);
// After camera_aim: asks for a move if the camera is near an edge.
void scroll_lead(void);

// With the view closed: ends any move, and saves.
void scroll_rest(void);

FAR_END

#endif
