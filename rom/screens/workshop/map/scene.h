// Shows the draft, by dressing it as a match that has no fog and never moves.
#ifndef SCREENS_WORKSHOP_MAP_SCENE_H
#define SCREENS_WORKSHOP_MAP_SCENE_H

#include <stdint.h>

// The cell that the calls below speak of; for a thing, its top left.
extern uint8_t scene_x, scene_y;

// With the picture off: draws all of it, where the view is wanted.
void scene_open(void);

// Each follows a change to the draft.
void scene_show_terrain(void);
void scene_add(uint8_t thing);
void scene_remove(uint8_t thing);
void scene_deal_starts(void);
void scene_resize(void);

// Whether the view is where it is wanted, on a cell's edge, with nothing left to draw.
uint8_t scene_is_at_rest(void);

// The fewest columns or rows that leave out no thing, and that a map may have.
uint8_t scene_least_width(void);
uint8_t scene_least_height(void);

#endif
