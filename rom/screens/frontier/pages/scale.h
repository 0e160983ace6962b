// Where the land lies on the canvas. Places are cells of the whole land, which wraps.
#ifndef FRONTIER_SCALE_H
#define FRONTIER_SCALE_H

#include <stdint.h>

#define LAND_CELLS 0x2000u
#define LAND_CELL(block, cell) ((uint16_t)((block)*MAP_SIZE + (cell)))

// Each step halves the picture.
#define ZOOM_CLOSEST 0    // four pixels to a cell
#define ZOOM_CELL 2       // a pixel is a cell
#define ZOOM_BLOCK_TILE 4 // a tile is a block
#define ZOOM_CHUNK 5      // a pixel is a chunk
#define ZOOM_FARTHEST 8   // all the land fits

typedef struct {
    uint16_t origin;      // a cell at the corner of a block
    int16_t offset;       // the pixel of the screen at which that lies
    uint16_t first, span; // the chunks that must be shown
} Axis;

extern Axis scale_across, scale_down;
extern uint8_t scale_zoom;

// What the functions below work on.
extern uint16_t place_x, place_y;

// Starts with the place and all the opened land to be shown.
void scale_begin(void);
void scale_include(void);

// Centres all that at scale_zoom. Returns whether it fits.
uint8_t scale_fit(void);

// From the place's top left to canvas_x and canvas_y, and from their middle to the place.
void scale_to_canvas(void);
void scale_from_canvas(void);

#endif
