// The chosen item, and what it does to the draft at the bench's cursor.
#ifndef SCREENS_WORKSHOP_MAP_BRUSH_H
#define SCREENS_WORKSHOP_MAP_BRUSH_H

#include <stdint.h>

typedef struct {
    uint8_t item, size;       // on the tab of settings, grass
    uint8_t fault;            // the MapFault that keeps it from going here
    uint8_t under;            // the terrain or the thing under the cursor
    uint8_t under_x, under_y; // and its top left cell
} MapBrush;

extern MapBrush map_brush;

// Brings all of that up to date, as the two below need.
void map_brush_judge(void);

// Each returns whether it changed the draft. Erasing takes a thing, or else leaves grass.
uint8_t map_brush_place(void);
uint8_t map_brush_erase(void);

#endif
