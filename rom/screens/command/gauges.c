#include "screens/command/gauges.h"

#include <string.h>

#include "nes/sprites.h"
#include "screens/command/effects.h"
#include "screens/command/paint.h"
#include "screens/command/player.h"
#include "screens/command/sheet.h"

#define TILE_PIXELS 8
#define GAUGE_PIXELS (2 * TILE_PIXELS)
#define TILE_PACES (TILE_PIXELS / PIXELS_PER_PACE)

uint8_t gauge_pieces[GAUGES];

static uint8_t left_tiles[GAUGES]; // 0 while it is not shown
static uint8_t right_tiles[GAUGES];
static uint8_t xs[GAUGES], ys[GAUGES], paints[GAUGES];

void gauges_open(void) {
    memset(gauge_pieces, NO_PIECE, GAUGES);
}

// Rounds up, so that only nothing is empty. Four steps of long division.
static uint8_t pixels_filled(uint8_t part, uint8_t whole) {
    static uint8_t rest, gap, pixels, bit;
    if (part >= whole) {
        return GAUGE_PIXELS;
    }
    rest = part;
    pixels = 0;
    for (bit = GAUGE_PIXELS / 2; bit; bit >>= 1) {
        gap = whole - rest;
        if (rest >= gap) {
            rest -= gap;
            pixels |= bit;
        } else {
            rest <<= 1;
        }
    }
    return rest ? pixels + 1 : pixels;
}

void gauges_measure(void) {
    static uint8_t gauge, piece, slot, value, paint_number, pixels;
    static const BuildingInfo *info;
    gauge = (gauge + 1) & (GAUGES - 1);
    piece = gauge_pieces[gauge];
    left_tiles[gauge] = 0;
    if (piece == NO_PIECE) {
        return;
    }
    slot = SLOT_OF(piece);
    value = command.pieces.kind[piece];
    if (!value || (gauge == GAUGE_SITE && command.buildings.stage[slot] >= STAGE_FINISHED)) {
        gauge_pieces[gauge] = NO_PIECE;
        return;
    }
    info = command_buildings + value;
    value = command.buildings.queue[slot] & QUEUE_ENTRY_MASK;
    paint_number = PAINT_BLUE;
    if (command.buildings.stage[slot] < STAGE_FINISHED) {
        pixels = pixels_filled(command.buildings.progress[slot], info->labour);
    } else if (value && gauge != GAUGE_BESIEGED) {
        value += info->first_trained - 1;
        pixels = pixels_filled(command.buildings.progress[slot], command_units[value].training);
    } else {
        pixels = pixels_filled(command.pieces.health[piece], info->health);
        paint_number = piece & SECOND_SIDE_BIT ? PAINT_RED : PAINT_GREEN;
        if (gauge == GAUGE_BESIEGED && pixels <= GAUGE_PIXELS / 2) {
            paint_x = command.pieces.x[piece];
            paint_y = command.pieces.y[piece];
            effect_scatter(SHOW_FIRE, info->size * (PACES_PER_CELL / 4));
        }
    }
    paints[gauge] = paint_number;
    value = (command.pieces.x[piece] & ~(PACES_PER_CELL - 1)) + info->size * (PACES_PER_CELL / 2) -
            TILE_PACES / 2;
    xs[gauge] = value;
    value = command.pieces.y[piece] & ~(PACES_PER_CELL - 1);
    if (gauge != GAUGE_BESIEGED && value) {
        value -= HALF_SPRITE; // so that both may show
    }
    ys[gauge] = value;
    value = TILE_GAUGE;
    if (pixels > TILE_PIXELS) {
        value += pixels - TILE_PIXELS;
        pixels = TILE_PIXELS;
    }
    right_tiles[gauge] = value;
    value = TILE_GAUGE + pixels;
    left_tiles[gauge] = value;
}

void gauges_paint(void) {
    static uint8_t gauge;
    gauge = GAUGES - 1;
    do {
        if (left_tiles[gauge]) {
            sprite_flags = paints[gauge];
            paint_x = xs[gauge];
            paint_y = ys[gauge];
            paint(left_tiles[gauge]);
            paint_x += TILE_PACES;
            paint(right_tiles[gauge]);
        }
    } while (!(--gauge & 0x80));
}
