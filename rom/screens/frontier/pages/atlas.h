// The picture of the whole territory, from the ledger.
#ifndef FRONTIER_ATLAS_H
#define FRONTIER_ATLAS_H

#include <stdint.h>

// The pixels in the middle of the monuments that stand, newest first. One stands for a crowd.
#define ATLAS_MONUMENTS 28
extern uint8_t atlas_monuments;
extern uint8_t atlas_monument_x[ATLAS_MONUMENTS], atlas_monument_y[ATLAS_MONUMENTS];

// With the picture off, after scale_begin and all of the page's text: draws it at the closest zoom
// for which there are room and tiles.
void atlas_draw(void);

// Sets the place to what lies at a pixel. Where a pixel is more than a view can be sure to show,
// opened land close by is preferred.
void atlas_find_place(uint8_t x, uint8_t y);

// Between two pixels of an axis.
uint8_t atlas_gap(uint8_t one, uint8_t other);

#endif
