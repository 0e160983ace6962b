// The open tray: the items of a tab in their own art, drawn over the top of a view at rest.
#ifndef SCREENS_WORKSHOP_MAP_TRAY_H
#define SCREENS_WORKSHOP_MAP_TRAY_H

#include <stdint.h>

// Follows scene_open.
void map_tray_open(void);

// Follows the bench's opening it, closing it or turning to another tab.
void map_tray_renew(void);

// Comes first in a frame, and returns what it has done.
enum {
    TRAY_IDLE,
    TRAY_COMPOSED, // the sprites must stay as they were
    TRAY_SENT,     // there is time left for sprites alone
    TRAY_HIDDEN    // the view must draw before it moves
};
uint8_t map_tray_draw(void);

// Its units and the frame round the choice, before paint_field.
void map_tray_paint(void);

#endif
