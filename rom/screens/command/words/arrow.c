#include "screens/command/words/arrow.h"

#include "nes/frame.h"
#include "nes/sprites.h"
#include "screens/command/paint.h"
#include "screens/command/player.h"
#include "screens/command/sheet.h"

#define INSET 5   // paces
#define ROOF 4    // how much higher it stands over a building
#define BEAT 0x10 // of frame_clock

uint8_t arrow_piece;
MATCH_RAM_BEGIN
uint8_t arrow_x, arrow_y;
MATCH_RAM_END

uint8_t arrow_aim(void) {
    static uint8_t inset, edge, tile;
    inset = frame_clock & BEAT ? INSET : INSET + 1;
    if (arrow_piece != ARROW_PLACE) {
        arrow_x = command.pieces.x[arrow_piece];
        arrow_y = command.pieces.y[arrow_piece];
    }
    paint_x = arrow_x;
    paint_y = arrow_y;
    sprite_flags = command.level.options & MAP_SUN ? PAINT_GREEN : PAINT_RED; // dawn is ochre too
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
    } else if (edge >= view_spans[1]) {
        paint_y = player.camera_y + view_spans[1];
        paint_y -= inset;
        sprite_flags |= SPRITE_FLIP_Y;
    } else if (tile == TILE_ARROW_UP) {
        inset += arrow_piece >= MAX_UNITS && arrow_piece != ARROW_PLACE ? 1 + ROOF : 1;
        paint_y -= (uint8_t)(inset + HALF_SPRITE) < edge ? inset : 0;
        sprite_flags |= SPRITE_FLIP_Y;
    } else {
        return tile;
    }
    return tile == TILE_ARROW_UP ? tile : TILE_ARROW_UP_RIGHT;
}
