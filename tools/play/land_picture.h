// A map as a pale chart, to draw on.
#ifndef PLAY_LAND_PICTURE_H
#define PLAY_LAND_PICTURE_H

#include "image/drawing.h"
#include "rules/command/level.h"

enum {
    CHART_CELL = 24,   // pixels
    CHART_MARGIN = 32, // all round the land
};

extern const Colour CHART_INK, CHART_PAPER;

// Where a place, in cells from the land's top-left corner, is drawn.
Point chart_point(double x, double y);

// Terrain, mines and cell numbers, with `foot` more rows of pixels left blank below.
Picture land_picture(const char *path, const CommandLevel *map, size_t foot);
void draw_mine(Picture *picture, Point middle, double size);

#endif
