#include "screens/command/pointer.h"

#include "nes/frame.h"
#include "nes/pads.h"
#include "nes/sprites.h"
#include "screens/command/cursor.h"
#include "screens/command/orders.h"
#include "screens/command/paint.h"
#include "screens/command/player.h"
#include "screens/command/sheet.h"
#include "screens/command/words/advice.h"

#define UNIT_FRAME 4 // paces from a unit to the frame round it
#define GUIDE_INSET 5
#define GUIDE_HEIGHT 6
#define BEAT 0x10 // of frame_clock

static uint8_t span;

// Round the square of `span` paces whose top left is paint_x, paint_y.
static void frame_square(uint8_t tile) {
    paint_right = paint_x + span - HALF_SPRITE;
    paint_bottom = paint_y + span - HALF_SPRITE;
    paint_x += HALF_SPRITE;
    paint_y += HALF_SPRITE;
    paint_corners(tile);
}

// In the palette of sprite_flags. For a building, `span` must be set.
static void frame_piece(uint8_t piece) {
    paint_x = command.pieces.x[piece];
    paint_y = command.pieces.y[piece];
    if (piece < MAX_UNITS) {
        span = 2 * UNIT_FRAME;
        paint_x -= UNIT_FRAME;
        paint_y -= UNIT_FRAME;
    } else {
        paint_x &= ~(PACES_PER_CELL - 1);
        paint_y &= ~(PACES_PER_CELL - 1);
    }
    frame_square(sprite_flags == PAINT_SELECTED ? TILE_SITE_CORNER : TILE_CORNER);
}

static void frame_site(void) {
    span = site_locate() * PACES_PER_CELL;
    paint_x = command_order.x * PACES_PER_CELL;
    paint_y = command_order.y * PACES_PER_CELL;
    if (player.refusal) {
        sprite_flags = PAINT_RED;
        frame_square(TILE_SITE_CORNER);
        paint_x = player.x;
        paint_y = player.y;
        paint_front(TILE_CROSS);
    } else {
        sprite_flags = PAINT_GREEN;
        frame_square(TILE_SITE_CORNER);
    }
}

static void frame_box(void) {
    paint_x = paint_right = player.x;
    paint_y = paint_bottom = player.y;
    if (player.anchor_x < player.x) {
        paint_x = player.anchor_x;
    } else {
        paint_right = player.anchor_x;
    }
    if (player.anchor_y < player.y) {
        paint_y = player.anchor_y;
    } else {
        paint_bottom = player.anchor_y;
    }
    sprite_flags = PAINT_GREEN;
    paint_corners(TILE_CORNER);
}

static void paint_rally(void) {
    static uint8_t slot;
    slot = SLOT_OF(player.building);
    if (command.buildings.rally_x[slot] != NO_RALLY) {
        paint_x = command.buildings.rally_x[slot] * PACES_PER_CELL + PACES_PER_CELL / 2;
        paint_y = command.buildings.rally_y[slot] * PACES_PER_CELL + PACES_PER_CELL / 2;
        sprite_flags = PAINT_BLUE;
        paint(frame_clock & BEAT ? TILE_FLAG : TILE_FLAG + 1);
    }
}

// Over the piece that the advice speaks of or, if that is out of view, at the nearest edge.
static void paint_guide(void) {
    static uint8_t inset, edge, tile;
    inset = frame_clock & BEAT ? GUIDE_INSET : GUIDE_INSET + 1;
    paint_x = command.pieces.x[advice_piece];
    paint_y = command.pieces.y[advice_piece];
    sprite_flags = PAINT_RED;
    tile = TILE_ARROW_UP;
    if (paint_x < player.camera_x) {
        paint_x = player.camera_x + inset;
        sprite_flags |= SPRITE_FLIP_X;
        tile = TILE_ARROW_RIGHT;
    } else if ((uint8_t)(paint_x - player.camera_x) >= VIEW_PACES) {
        paint_x = player.camera_x - inset + VIEW_PACES;
        tile = TILE_ARROW_RIGHT;
    }
    edge = paint_y - player.camera_y;
    if (paint_y < player.camera_y) {
        paint_y = player.camera_y + inset;
    } else if (edge >= paint_height) {
        paint_y = player.camera_y + paint_height;
        paint_y -= inset;
        sprite_flags |= SPRITE_FLIP_Y;
    } else if (tile == TILE_ARROW_UP) {
        paint_y -= inset + GUIDE_HEIGHT - GUIDE_INSET;
        sprite_flags |= SPRITE_FLIP_Y;
    } else {
        paint_front(tile);
        return;
    }
    paint_front(tile == TILE_ARROW_UP ? tile : TILE_ARROW_UP_RIGHT);
}

void pointer_paint(void) {
    if (player.mode == MODE_PLACE) {
        frame_site();
        return;
    }
    if (player.building != NO_PIECE) {
        span = player.building_span;
        sprite_flags = PAINT_SELECTED;
        frame_piece(player.building);
        paint_rally();
    }
    if (player.mode == MODE_MENU) {
        return;
    }
    cursor_locate();
    paint_x += HALF_SPRITE;
    paint_y += HALF_SPRITE;
    if (pad_held[player.seat] & (BUTTON_A | BUTTON_B)) {
        ++paint_y; // it dips under the thumb
    }
    sprite_flags = player.seat ? PAINT_RED : PAINT_GREEN;
    paint_front(TILE_POINTER + player.seat);
    if (player.mode == MODE_BOX) {
        frame_box();
        return;
    }
    if (player.hover != NO_PIECE && player.hover != player.building) {
        span = player.hover_span;
        sprite_flags = player.hover & SECOND_SIDE_BIT ? PAINT_RED : PAINT_GREEN;
        frame_piece(player.hover);
    }
    if (advice_piece != NO_PIECE && advice_piece != player.hover) {
        paint_guide();
    }
}
