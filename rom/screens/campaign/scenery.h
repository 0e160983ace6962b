// What moves in the story's pictures: water, birds, and whatever the wind carries.
#ifndef SCREENS_CAMPAIGN_SCENERY_H
#define SCREENS_CAMPAIGN_SCENERY_H

#include <stdint.h>

// With the picture off, after panel_open with any picture but the map.
void scenery_open(uint8_t picture);

// Moves it on by this frame's steps and puts its sprites.
void scenery_draw(void);

#endif
