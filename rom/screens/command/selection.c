#include "screens/command/selection.h"

#include "screens/command/paint.h"
#include "screens/command/player.h"

#define BOX_SLACK 2 // a unit that the box only touches is in it
#define ALL_KINDS ((uint8_t) ~(1 << UNIT_NONE))

uint8_t unit_selectors[UNITS_PER_SIDE];

static const uint8_t KIND_BITS[] = {0x01, 0x02, 0x04, 0x08, 0x10, 0x20, 0x40, 0x80};

static uint8_t unit;
static uint8_t left, right, top, bottom;
static uint8_t last_taken;

// Replaces the selection with the units of these kinds that stand within the bounds above.
static void select_within(uint8_t kind_bits) {
    static uint8_t wanted, kind, marks, others;
    wanted = kind_bits;
    others = ~player.bit;
    player.building = NO_PIECE;
    player.unit_count = 0;
    player.unit_kinds = 0;
    player.stale |= STALE_BUTTONS | STALE_DETAIL;
    unit = UNITS_PER_SIDE - 1;
    do {
        kind = command.pieces.kind[unit];
        if (kind) {
            marks = unit_selectors[unit] & others;
            kind = KIND_BITS[kind] & wanted;
            if (kind && command.pieces.x[unit] >= left && command.pieces.x[unit] <= right &&
                command.pieces.y[unit] >= top && command.pieces.y[unit] <= bottom) {
                marks |= player.bit;
                player.unit_kinds |= kind;
                ++player.unit_count;
                last_taken = unit;
            }
            unit_selectors[unit] = marks;
        }
    } while (!(--unit & 0x80));
}

void select_piece(uint8_t piece) {
    select_within(0);
    if (piece < UNITS_PER_SIDE) {
        unit_selectors[piece] |= player.bit;
        player.unit_count = 1;
        player.unit_kinds = KIND_BITS[command.pieces.kind[piece]];
    } else if (piece != NO_PIECE) {
        player.building = piece;
        // cppcheck-suppress arrayIndexOutOfBoundsCond ; NO_PIECE is the only number past the end
        player.building_span = command_buildings[command.pieces.kind[piece]].size * PACES_PER_CELL;
    }
}

static uint8_t least(uint8_t one, uint8_t other) {
    if (other < one) {
        one = other;
    }
    return one < BOX_SLACK ? 0 : one - BOX_SLACK;
}

void select_box(void) {
    left = least(player.x, player.anchor_x);
    top = least(player.y, player.anchor_y);
    right = ~least(~player.x, ~player.anchor_x);
    bottom = ~least(~player.y, ~player.anchor_y);
    select_within(ALL_KINDS);
}

void select_kind_in_view(uint8_t kind) {
    left = player.camera_x;
    right = left + (VIEW_PACES - 1);
    top = player.camera_y;
    bottom = top + paint_height - 1;
    select_within(KIND_BITS[kind]);
}

uint8_t select_army(void) {
    for (unit = 0; command.pieces.kind[unit] <= UNIT_WORKER;) {
        if (++unit == UNITS_PER_SIDE) {
            return NO_PIECE;
        }
    }
    left = top = 0;
    right = bottom = UINT8_MAX;
    select_within(ALL_KINDS & ~KIND_BIT_WORKER);
    return last_taken;
}

// Each call goes on from the last one found, so that all get their turn.
uint8_t select_idle_worker(void) {
    static uint8_t worker, untried;
    for (untried = UNITS_PER_SIDE; untried; --untried) {
        worker = (worker + 1) & (UNITS_PER_SIDE - 1);
        if (command.pieces.kind[worker] == UNIT_WORKER && command.units.job[worker] == JOB_GUARD) {
            select_piece(worker);
            return worker;
        }
    }
    return NO_PIECE;
}

void selection_count(void) {
    static uint8_t kind;
    player.unit_count = 0;
    player.unit_kinds = 0;
    unit = UNITS_PER_SIDE - 1;
    do {
        if ((uint8_t)(unit_selectors[unit] & player.bit)) {
            kind = command.pieces.kind[unit];
            player.unit_kinds |= KIND_BITS[kind];
            ++player.unit_count;
        }
    } while (!(--unit & 0x80));
}

void selection_to_order(void) {
    command_order.unit_count = 0;
    for (unit = 0; unit < UNITS_PER_SIDE; ++unit) {
        if ((uint8_t)(unit_selectors[unit] & player.bit)) {
            command_order.units[command_order.unit_count] = unit;
            ++command_order.unit_count;
        }
    }
}
