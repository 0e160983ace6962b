#include "screens/workshop/map/outline.h"

#include "nes/sprites.h"
#include "screens/workshop/bench.h"
#include "screens/workshop/map/match_parts.h"

// In paces. At rest the camera is on a cell's edge, which the tray needs. It outlasts a test.
#define CAMERA_X (bench.spare[0])
#define CAMERA_Y (bench.spare[1])
#define VIEW_PACES_ACROSS (VIEW_WIDTH / PIXELS_PER_PACE)
#define VIEW_PACES_DOWN (PICTURE_LINES / PIXELS_PER_PACE)
#define CLEARANCE (3 * PACES_PER_CELL)

// A cell takes as many frames as the beat of a held button.
#define GLIDE_FRAMES 6

static uint8_t x, y; // its top left pace

// For the two below: one axis.
static uint8_t place, span, cells;

static uint8_t glided(uint8_t cell) {
    static uint8_t goal;
    goal = cell * PACES_PER_CELL;
    if (place < goal) {
        place += (uint8_t)(goal - place) / GLIDE_FRAMES + 1;
    } else if (place > goal) {
        place -= (uint8_t)(place - goal) / GLIDE_FRAMES + 1;
    }
    return place;
}

static uint8_t followed(uint8_t camera) {
    static uint8_t at, bound;
    at = camera;
    bound = place < CLEARANCE ? 0 : place - CLEARANCE;
    if (at > bound) {
        at = bound;
    }
    bound = span - CLEARANCE - 2 * PACES_PER_CELL;
    if (place > bound && at < (uint8_t)(place - bound)) {
        at = place - bound;
    }
    bound = cells * PACES_PER_CELL - span;
    return at < bound ? at : bound;
}

void outline_move(void) {
    place = x;
    span = VIEW_PACES_ACROSS;
    cells = bench.columns;
    x = glided(bench.x);
    CAMERA_X = followed(CAMERA_X);
    view_wanted_x[0] = CAMERA_X * PIXELS_PER_PACE;

    place = y;
    span = VIEW_PACES_DOWN;
    cells = bench.rows;
    y = glided(bench.y);
    CAMERA_Y = followed(CAMERA_Y);
    view_wanted_y[0] = CAMERA_Y * PIXELS_PER_PACE;
}

void outline_open(void) {
    x = bench.x * PACES_PER_CELL;
    y = bench.y * PACES_PER_CELL;
    outline_move();
}

void outline_paint(uint8_t size) {
    static uint8_t last, colours;
    colours = sprite_flags;
    paint_x = x + PACES_PER_CELL - HALF_SPRITE;
    paint_y = y + PACES_PER_CELL - HALF_SPRITE;
    sprite_flags = PAINT_GREEN;
    paint_cursor(TILE_POINTER);
    sprite_flags = colours;
    span = size * PACES_PER_CELL;
    last = bench.columns * PACES_PER_CELL - span;
    paint_x = (x < last ? x : last) + HALF_SPRITE;
    last = bench.rows * PACES_PER_CELL - span;
    paint_y = (y < last ? y : last) + HALF_SPRITE;
    span -= 2 * HALF_SPRITE;
    paint_right = paint_x + span;
    paint_bottom = paint_y + span;
    paint_corners(TILE_SITE_CORNER);
}
