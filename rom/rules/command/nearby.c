#include "rules/command/nearby.h"

#include "rules/command/map.h"

ZERO_PAGE_BEGIN
Box box;
ZERO_PAGE_END

#define SPOT_MIDDLE 2

uint8_t hold_spot(void) {
    static uint8_t direction;

    slice_work += WORK_SPOT;
    if (claim_spot()) {
        return 1;
    }
    slice_work += WORK_SPOT;
    direction = roll() & (DIRECTIONS - 1);
    focus.x = (uint8_t)((uint8_t)direction_x[direction] * PACES_PER_SPOT);
    focus.y = (uint8_t)((uint8_t)direction_y[direction] * PACES_PER_SPOT);
    focus.x += actor.step_x;
    focus.y += actor.step_y;
    focus.x = (focus.x & SPOT_MASK) | SPOT_MIDDLE;
    focus.y = (focus.y & SPOT_MASK) | SPOT_MIDDLE;
    // A spot past the edge of the map wraps to the far side.
    if (gap_to_focus() < SIGHT && IS_OPEN(cell_at_focus())) {
        step_to_focus();
    }
    return 0;
}

#ifndef __CC65__ // twins in nearby.s

static uint8_t *sector_list(uint8_t side, int column, int row) {
    return &command.nearby.first[side * SECTORS + row * SECTORS_ACROSS + column];
}

static void list_pieces(uint8_t side, uint8_t first, uint8_t count) {
    for (uint8_t piece = first; piece < first + count; ++piece) {
        if (command.pieces.kind[piece] &&
            (piece >= MAX_UNITS || !(command.units.flags[piece] & UNIT_INSIDE))) {
            uint8_t *list = sector_list(side, command.pieces.x[piece] >> SECTOR_SHIFT,
                                        command.pieces.y[piece] >> SECTOR_SHIFT);
            command.nearby.next[piece] = *list;
            *list = piece;
            slice_work += WORK_LINK;
        }
    }
}

void list_side(uint8_t side) {
    const uint8_t first_unit = side ? SECOND_SIDE_BIT : 0;

    for (int sector = 0; sector < SECTORS; ++sector) {
        command.nearby.first[side * SECTORS + sector] = NO_PIECE;
    }
    slice_work += WORK_LINK_ALL;
    list_pieces(side, BUILDING_PIECE(first_unit), BUILDINGS_PER_SIDE);
    list_pieces(side, first_unit, UNITS_PER_SIDE);
}

uint8_t nearest_enemy(void) {
    uint8_t best = NO_PIECE, best_score = UINT8_MAX, looks = SEARCH_LIMIT;

    slice_work += WORK_SEARCH;
    for (int turn = -1; turn < DIRECTIONS; ++turn) {
        const int column = (actor.x >> SECTOR_SHIFT) + (turn < 0 ? 0 : direction_x[turn]);
        const int row = (actor.y >> SECTOR_SHIFT) + (turn < 0 ? 0 : direction_y[turn]);
        if (column < 0 || column >= SECTORS_ACROSS || row < 0 || row >= SECTORS_ACROSS) {
            continue;
        }
        for (uint8_t piece = *sector_list(!SIDE_OF(actor.piece), column, row);
             piece != NO_PIECE && looks; piece = command.nearby.next[piece], --looks) {
            slice_work += WORK_CANDIDATE;
            focus_on(piece);
            const uint8_t gap = gap_to_focus();
            const uint8_t harmless =
                piece >= MAX_UNITS && command.pieces.kind[piece] != BUILDING_TURRET;
            const uint8_t score = harmless ? gap | HARMLESS_PENALTY : gap;
            if (command.pieces.kind[piece] && gap < SIGHT && score < best_score) {
                best = piece;
                best_score = score;
            }
        }
    }
    return best;
}

uint8_t box_is_occupied(void) {
    for (uint8_t piece = box.first; piece < box.end; ++piece) {
        const uint8_t kind = command.pieces.kind[piece];
        if ((uint8_t)(command.pieces.x[piece] - box.left) < box.width &&
            (uint8_t)(command.pieces.y[piece] - box.top) < box.height && kind &&
            (!box.kind || kind == box.kind)) {
            return 1;
        }
    }
    return 0;
}

// Spots eight apart share a key, and holders never let go, so a holder's claim is checked.
uint8_t claim_spot(void) {
    const int key = (actor.step_y / PACES_PER_SPOT % 8) * 8 + actor.step_x / PACES_PER_SPOT % 8;
    const uint8_t holder = command.nearby.spot_holder[key];

    if (holder != actor.piece && command.pieces.kind[holder] &&
        !(command.units.flags[holder] & UNIT_INSIDE) &&
        !((command.units.step_x[holder] ^ actor.step_x) & SPOT_MASK) &&
        !((command.units.step_y[holder] ^ actor.step_y) & SPOT_MASK)) {
        return 0;
    }
    command.nearby.spot_holder[key] = actor.piece;
    return 1;
}

#endif
