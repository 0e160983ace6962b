#include "screens/command/words/arrow.h"

#include "nes/frame.h"
#include "nes/sprites.h"
#include "screens/command/paint.h"
#include "screens/command/player.h"
#include "screens/command/sheet.h"

// In paces.
#define LENGTH 8
#define INSET 2    // from its tip to the edge of the view
#define STANDOFF 7 // from its middle to what it points at
#define ROOF 4     // more, for a building

#define BOB_FRAMES 8
#define BOB_STEPS 4
static const uint8_t BOBS[BOB_STEPS] = {0, 1, 2, 1};

uint8_t arrow_piece;
MATCH_RAM_BEGIN
uint8_t arrow_x, arrow_y;
MATCH_RAM_END

static uint8_t gap, wide_by, high_by;

// Brings paint_x and paint_y to where the whole arrow shows, and notes how far each was outside.
static void bring_into_view(void) {
    uint8_t edge;
    wide_by = high_by = 0;
    edge = player.camera_x + LENGTH / 2;
    if (paint_x < edge) {
        wide_by = edge - paint_x;
        paint_x = edge + gap;
    }
    edge += VIEW_PACES - LENGTH;
    if (paint_x > edge) {
        wide_by = paint_x - edge;
        paint_x = edge - gap;
    }
    edge = player.camera_y + LENGTH / 2;
    if (paint_y < edge) {
        high_by = edge - paint_y;
        paint_y = edge + gap;
    }
    edge += view_spans[1];
    edge -= LENGTH;
    if (paint_y > edge) {
        high_by = paint_y - edge;
        paint_y = edge - gap;
    }
}

// Above it, or below if the view has no room there.
static void stand_off(void) {
    gap += STANDOFF - INSET;
    if (arrow_piece >= MAX_UNITS && arrow_piece != ARROW_PLACE) {
        gap += ROOF;
    }
    if ((uint8_t)(paint_y - player.camera_y) < STANDOFF + ROOF + LENGTH / 2 + 1) {
        paint_y += gap;
    } else {
        paint_y -= gap;
    }
}

uint8_t arrow_aim(void) {
    gap = BOBS[(uint8_t)(frame_clock / BOB_FRAMES) % BOB_STEPS] + INSET;
    if (arrow_piece != ARROW_PLACE) {
        arrow_x = command.pieces.x[arrow_piece];
        arrow_y = command.pieces.y[arrow_piece];
    }
    paint_x = arrow_x;
    paint_y = arrow_y;
    bring_into_view();
    if (!wide_by && !high_by) {
        stand_off();
    }
    sprite_flags = PAINT_RED;
    gap = HALF_SPRITE;
    if (paint_x < arrow_x) {
        sprite_flags |= SPRITE_FLIP_X;
        gap = (uint8_t)-HALF_SPRITE;
    }
    paint_right = paint_x + gap;
    paint_x -= gap;
    gap = HALF_SPRITE;
    if (paint_y < arrow_y) {
        sprite_flags |= SPRITE_FLIP_Y;
        gap = (uint8_t)-HALF_SPRITE;
    }
    paint_bottom = paint_y + gap;
    paint_y -= gap;
    return wide_by > high_by ? TILE_ARROW_LEFT : TILE_ARROW_UP;
}
