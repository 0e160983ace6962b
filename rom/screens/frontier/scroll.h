// Keeps Frontier's window round the camera, and the screen in step with the window.
#ifndef FRONTIER_SCROLL_H
#define FRONTIER_SCROLL_H

#include <stdint.h>

#include "portable.h"

#define SLIDE_IS_DUE (IS_FRONTIER && FRONTIER.window.phase == WINDOW_READY && !command.outcome)

FAR_BEGIN(BANK_FRONTIER_SCREEN)

// Once the match has started: puts the cursor where play is to begin.
void scroll_seat(void);
// Before the view is opened.
void scroll_open(void);

// First thing in a frame: follows any move of the window.
void scroll_follow(void);
// After camera_aim: asks for a move if the camera is near an edge.
void scroll_lead(void);

// When SLIDE_IS_DUE, after the picture has been handed over. It runs far into the next frame.
void scroll_slide(void);

// With the view closed: ends any move, and saves.
void scroll_rest(void);

FAR_END

#endif
