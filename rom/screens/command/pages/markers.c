#include "screens/command/pages/markers.h"

#include "nes/frame.h"
#include "nes/sprites.h"
#include "screens/command/pages/chart.h"
#include "screens/command/pages/page.h"
#include "screens/command/paint.h"
#include "screens/command/player.h"
#include "screens/command/sheet.h"
#include "screens/command/sight.h"
#include "screens/command/words/objective.h"

#define CURSOR_BEAT 0x10
#define FLAG_FOOT 7

// The cursor and the flag come first in OAM.
#define CURSOR_SPRITE 0
#define FLAG_SPRITE 1
#define FIRST_MARKER 2
#define OAM_BYTES ((uint8_t *)oam)

static uint8_t markers_end;

static void sprite_set(uint8_t index, uint8_t tile) {
    static Sprite *sprite;
    sprite = oam + index;
    sprite->x = sprite_x;
    sprite->y = sprite_y;
    sprite->flags = sprite_flags;
    sprite->tile = tile;
}

// Markers that share a tile of the chart, and a colour, share a sprite. So a crowd stays steady.
static void put_marker(uint8_t tile) {
    static uint8_t index;
    chart_locate();
    --sprite_y;
    for (index = FIRST_MARKER; index < markers_end; ++index) {
        if (oam[index].x == sprite_x && oam[index].y == sprite_y &&
            oam[index].flags == sprite_flags && oam[index].tile < CHART_TILE_MINE) {
            oam[index].tile |= tile;
            return;
        }
    }
    if (markers_end < OAM_SPRITES) {
        sprite_set(markers_end, tile);
        ++markers_end;
    }
}

static uint8_t quarter_bit(void) {
    return (paint_x & PACES_PER_CELL ? 2 : 1) << (paint_y & PACES_PER_CELL ? 2 : 0);
}

static void put_landmark(uint8_t tile) {
    if (markers_end < OAM_SPRITES) {
        sprite_x = chart_left + (paint_x & ~(PACES_PER_CELL - 1)) / CHART_PACES_PER_PIXEL;
        sprite_y = chart_top - 1 + (paint_y & ~(PACES_PER_CELL - 1)) / CHART_PACES_PER_PIXEL;
        sprite_set(markers_end, tile);
        ++markers_end;
    }
}

static void put_piece(uint8_t piece) {
    static uint8_t kind, side, look;
    kind = command.pieces.kind[piece];
    side = piece_side(piece);
    paint_x = command.pieces.x[piece];
    paint_y = command.pieces.y[piece];
    sprite_flags = side == NO_SIDE ? PAINT_RED : side;
    if (piece < MAX_UNITS) {
        look = unit_looks[player.seat][piece];
        if (!(look & LOOK_HIDDEN)) {
            sprite_flags = look & PAINT_SELECTED ? PAINT_SELECTED : side;
            put_marker(quarter_bit());
        }
    } else if (!has_been_seen() ||
               (side != player.side &&
                command.buildings.known_stage[SLOT_OF(piece)] == STAGE_UNKNOWN)) {
        return;
    } else if (kind == BUILDING_KEEP || kind == BUILDING_MINE) {
        put_landmark(kind == BUILDING_KEEP ? CHART_TILE_KEEP : CHART_TILE_MINE);
    } else if (command_buildings[kind].size == 1) {
        put_marker(quarter_bit());
    } else {
        put_landmark(CHART_TILE_MINE - 1);
    }
}

static void put_at_cursor(uint8_t index, uint8_t tile, uint8_t height) {
    sprite_x = chart_left - 4 + player.x / CHART_PACES_PER_PIXEL;
    sprite_y = chart_top - 1 - height + player.y / CHART_PACES_PER_PIXEL;
    sprite_flags = PAINT_GREEN;
    sprite_set(index, tile);
}

static void put_flag(uint8_t x, uint8_t y) {
    sprite_x = chart_left - 4 + MIDDLE_PACE(x) / CHART_PACES_PER_PIXEL;
    sprite_y = chart_top - 1 - FLAG_FOOT + MIDDLE_PACE(y) / CHART_PACES_PER_PIXEL;
    sprite_flags = PAINT_SELECTED;
    sprite_set(markers_end, CHART_TILE_FLAG);
    ++markers_end;
}

static void put_region(void) {
    put_flag(command.scenario.goal.left, command.scenario.goal.top);
    put_flag(command.scenario.goal.right, command.scenario.goal.top);
    put_flag(command.scenario.goal.left, command.scenario.goal.bottom);
    put_flag(command.scenario.goal.right, command.scenario.goal.bottom);
}

void markers_move_cursor(void) {
    put_at_cursor(CURSOR_SPRITE, CHART_TILE_CURSOR + ((frame_clock & CURSOR_BEAT) != 0), 4);
}

// Only eight show on a line, so they go the other way about in every frame.
void markers_turn_about(void) {
    static uint8_t first, last, early, late;
    first = FIRST_MARKER * sizeof(Sprite);
    last = (markers_end - 1) * sizeof(Sprite);
    while (first < last) {
        do {
            early = OAM_BYTES[first];
            late = OAM_BYTES[last];
            OAM_BYTES[first] = late;
            OAM_BYTES[last] = early;
            ++first;
            ++last;
        } while (first & (sizeof(Sprite) - 1));
        last -= 2 * sizeof(Sprite);
    }
}

void markers_plant_flag(void) {
    put_at_cursor(FLAG_SPRITE, CHART_TILE_FLAG, FLAG_FOOT);
}

void markers_place(void) {
    static uint8_t index;
    markers_end = FIRST_MARKER;
    if (objective_has_region) {
        put_region();
    }
    for (index = 0; index < FIRST_WALL_PIECE; ++index) {
        if (command.pieces.kind[index]) {
            put_piece(index);
        }
    }
    markers_move_cursor();
}
