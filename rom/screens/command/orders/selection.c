#include "screens/command/orders/selection.h"

#include "screens/command/orders/picking.h"
#include "screens/command/paint.h"
#include "screens/command/player.h"
#include "screens/command/sheet.h"

#define BOX_SLACK 2 // a unit that the box only touches is in it
#define ALL_KINDS ((uint8_t)~KIND_BIT(UNIT_NONE))

static uint8_t unit;

static uint8_t select_within(uint8_t kind_bits) {
    player.building = NO_PIECE;
    player.stale |= STALE_BAR;
    return pick_within(kind_bits);
}

void select_piece(uint8_t piece) {
    static uint8_t *look;
    select_within(0);
    if (piece < MAX_UNITS) {
        look = unit_looks[player.seat] + piece;
        *look ^= player.side ^ PAINT_SELECTED;
        player.unit_count = 1;
        player.unit_kinds = KIND_BIT(command.pieces.kind[piece]);
    } else {
        player.building = piece;
        player.stale |= STALE_METER;
    }
}

static uint8_t least(uint8_t one, uint8_t other) {
    if (other < one) {
        one = other;
    }
    return one < BOX_SLACK ? 0 : one - BOX_SLACK;
}

void select_box(void) {
    paint_x = least(player.x, player.anchor_x);
    paint_y = least(player.y, player.anchor_y);
    paint_right = ~least(~player.x, ~player.anchor_x);
    paint_bottom = ~least(~player.y, ~player.anchor_y);
    select_within(ALL_KINDS);
}

void select_kind_in_view(uint8_t kind) {
    paint_x = player.camera_x;
    paint_right = paint_x + (VIEW_PACES - 1);
    paint_y = player.camera_y;
    paint_bottom = paint_y + view_spans[1] - 1;
    select_within(KIND_BIT(kind));
}

uint8_t select_army(void) {
    unit = FIRST_UNIT(player.side);
    while (command.pieces.kind[unit] <= UNIT_WORKER) {
        if (!(++unit & (UNITS_PER_SIDE - 1))) {
            return NO_PIECE;
        }
    }
    paint_x = paint_y = 0;
    paint_right = paint_bottom = UINT8_MAX;
    return select_within(ALL_KINDS & ~KIND_BIT(UNIT_WORKER));
}

// Each call goes on from the last one found, so that all get their turn.
uint8_t select_idle_worker(void) {
    static uint8_t last_found[MAX_VIEWS], untried, first;
    first = FIRST_UNIT(player.side);
    unit = last_found[player.seat];
    for (untried = UNITS_PER_SIDE; untried; --untried) {
        unit = (unit + 1) & (UNITS_PER_SIDE - 1);
        unit |= first;
        if (command.units.job[unit] == JOB_GUARD && command.pieces.kind[unit] == UNIT_WORKER) {
            last_found[player.seat] = unit;
            select_piece(unit);
            return unit;
        }
    }
    return NO_PIECE;
}

void selection_recount(void) {
    static uint8_t count;
    count = player.unit_count;
    count_picked();
    if (PICKED_BUILDING_HAS_GONE) {
        player.building = NO_PIECE;
    }
    if (player.mode == MODE_AIM && !(player.unit_kinds & KIND_BIT(UNIT_MYSTIC))) {
        player.mode = MODE_POINT;
        player.stale |= STALE_BAR;
    }
    if (count != player.unit_count || !count || player.mode == MODE_MENU) {
        player.stale |= STALE_BAR;
    }
}
