#include "screens/command/pointer.h"

#include "nes/bands.h"
#include "nes/frame.h"
#include "nes/pads.h"
#include "nes/sprites.h"
#include "screens/command/cursor.h"
#include "screens/command/pace.h"
#include "screens/command/paint.h"
#include "screens/command/player.h"
#include "screens/command/sheet.h"
#include "screens/command/words/arrow.h"
#include "screens/command/words/objective.h"

#define UNIT_FRAME 4 // paces from a unit to the frame round it
#define BEAT 0x10    // of frame_clock

static uint8_t span;

// Round the square of `span` paces whose top left is paint_x, paint_y.
static void frame_square(uint8_t tile) {
    paint_right = paint_x + span - HALF_SPRITE;
    paint_bottom = paint_y + span - HALF_SPRITE;
    paint_x += HALF_SPRITE;
    paint_y += HALF_SPRITE;
    paint_corners(tile);
}

// In the palette of sprite_flags.
static void frame_piece(uint8_t piece) {
    static uint8_t which;
    which = piece;
    paint_x = command.pieces.x[which];
    paint_y = command.pieces.y[which];
    if (which < MAX_UNITS) {
        span = 2 * UNIT_FRAME;
        paint_x -= UNIT_FRAME;
        paint_y -= UNIT_FRAME;
    } else {
        span = (uint8_t)((paint_x & (PACES_PER_CELL - 1)) + 1) * 2;
        paint_x &= ~(PACES_PER_CELL - 1);
        paint_y &= ~(PACES_PER_CELL - 1);
    }
    frame_square(sprite_flags == PAINT_SELECTED ? TILE_SITE_CORNER : TILE_CORNER);
}

// The first pace of a site centred on the cursor, kept on the map.
static uint8_t site_edge(uint8_t cursor, uint8_t map_cells) {
    static uint8_t edge, last;
    edge = (uint8_t)(span - PACES_PER_CELL) / 2;
    edge = cursor < edge ? 0 : (uint8_t)(cursor - edge) & ~(PACES_PER_CELL - 1);
    last = map_cells * PACES_PER_CELL - span;
    return edge < last ? edge : last;
}

static void frame_site(void) {
    span = command_buildings[player.what].size * PACES_PER_CELL;
    paint_x = site_edge(player.x, command.level.width);
    paint_y = site_edge(player.y, command.level.height);
    if (paint_x != player.anchor_x || paint_y != player.anchor_y) {
        player.anchor_x = paint_x;
        player.anchor_y = paint_y;
        player.stale |= STALE_SITE;
    }
    if (player.notice == REFUSAL_CABLE_THERE) {
        sprite_flags = PAINT_SELECTED; // it can be taken up, or led on from
        frame_square(TILE_SITE_CORNER);
        return;
    }
    sprite_flags = player.notice ? PAINT_RED : PAINT_GREEN;
    frame_square(TILE_SITE_CORNER);
    if (player.notice) {
        paint_x = player.x;
        paint_y = player.y;
        paint(TILE_CROSS);
    }
}

// Round the middle of the cursor's cell.
static void frame_spell(void) {
    static const uint8_t RADII[SPELLS] = {MIASMA_RADIUS, SPORES_RADIUS, KNOT_RADIUS};
    span = RADII[player.what];
    paint_x = (player.x & ~(PACES_PER_CELL - 1)) + PACES_PER_CELL / 2 - span;
    paint_y = (player.y & ~(PACES_PER_CELL - 1)) + PACES_PER_CELL / 2 - span;
    span *= 2;
    sprite_flags = PAINT_SELECTED;
    frame_square(TILE_SITE_CORNER);
}

static void frame_cell(void) {
    span = PACES_PER_CELL;
    paint_x = player.x & ~(PACES_PER_CELL - 1);
    paint_y = player.y & ~(PACES_PER_CELL - 1);
    sprite_flags = PAINT_SELECTED;
    frame_square(TILE_SITE_CORNER);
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
        sprite_flags = player.side;
        paint(frame_clock & BEAT ? TILE_FLAG : TILE_FLAG + 1);
    }
}

// One in each corner cell of the goal's region.
static void paint_flags(void) {
    static uint8_t tile;
    sprite_flags = PAINT_SELECTED;
    tile = frame_clock & BEAT ? TILE_FLAG : TILE_FLAG + 1;
    paint_x = MIDDLE_PACE(command.scenario.goal.left);
    paint_y = MIDDLE_PACE(command.scenario.goal.top);
    paint(tile);
    paint_x = MIDDLE_PACE(command.scenario.goal.right);
    paint(tile);
    paint_y = MIDDLE_PACE(command.scenario.goal.bottom);
    paint(tile);
    paint_x = MIDDLE_PACE(command.scenario.goal.left);
    paint(tile);
}

static void paint_guide(void) {
    if (arrow_piece != NO_PIECE && arrow_piece != player.hover &&
        slices_owed < SLICES_LONG_OVERDUE) {
        paint_arrow(arrow_aim());
    }
}

void pointer_paint(void) {
    if (objective_has_region && seating == SEATS_ALONE) {
        paint_flags();
    }
    if (player.mode == MODE_PLACE) {
        frame_site();
        paint_guide();
        return;
    }
    if (player.building != NO_PIECE) {
        sprite_flags = PAINT_SELECTED;
        frame_piece(player.building);
        paint_rally();
    }
    if (player.mode == MODE_MENU || player.mode == MODE_JUMPS) {
        return;
    }
    cursor_locate();
    paint_x += HALF_SPRITE;
    paint_y += HALF_SPRITE;
    if (pad_held[player.seat] & (BUTTON_A | BUTTON_B)) {
        ++paint_y; // it dips under the thumb
    }
    sprite_flags = player.seat ? PAINT_RED : PAINT_GREEN;
    paint_cursor(TILE_POINTER + player.seat);
    if (player.mode == MODE_BOX) {
        frame_box();
        return;
    }
    if (player.mode == MODE_AIM) {
        frame_spell();
        return;
    }
    if (band_line >= VIEW_LATE_LINE || (seating != SEATS_ALONE && slices_owed >= SLICES_OVERDUE)) {
        return;
    }
    if (player.hover != NO_PIECE && player.hover != player.building) {
        sprite_flags = piece_side(player.hover) == (player.side ^ 1) ? PAINT_RED : PAINT_GREEN;
        frame_piece(player.hover);
    } else if (IS_FRONTIER && player.hover == NO_PIECE) {
        frame_cell();
    }
    paint_guide();
}
