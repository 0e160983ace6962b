#include "rules/command/nearby.h"

#include "rules/command/fog.h"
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

void box_round_focus(uint8_t radius) {
    static uint8_t reach;

    reach = radius;
    box.left = focus.x < reach ? 0 : (uint8_t)(focus.x - reach);
    box.top = focus.y < reach ? 0 : (uint8_t)(focus.y - reach);
    ++reach;
    box.width = focus.x + reach; // for now the end, of which 0 is the far edge
    if (box.width < reach) {
        box.width = 0;
    }
    box.height = focus.y + reach;
    if (box.height < reach) {
        box.height = 0;
    }
    box.width -= box.left;
    box.height -= box.top;
    box.kind = 0;
}

#ifndef __CC65__ // twins in nearby.s

#include <stdlib.h>

static uint8_t is_hidden(uint8_t piece) {
    if (!command.sun.dark) {
        return 0;
    }
    const int x = CELL_OF(command.pieces.x[piece]), y = CELL_OF(command.pieces.y[piece]);
    slice_work += WORK_PEER;
    return !(command.fog.sight[FOG_BYTE(SIDE_OF(actor.piece), x, y)] & FOG_MASK(x));
}

static uint8_t nearest_among(uint8_t first, int count, int start) {
    uint8_t best = NO_PIECE, best_score = UINT8_MAX, looks = SEARCH_LIMIT;

    slice_work += WORK_SEARCH;
    for (int turn = 0; turn < count && looks; ++turn) {
        const uint8_t piece = (uint8_t)(first + (start + count - turn) % count);
        const int across = abs(command.pieces.x[piece] - actor.x);
        const int down = abs(command.pieces.y[piece] - actor.y);
        const uint8_t kind = command.pieces.kind[piece];
        if (across >= SIGHT || down >= SIGHT || !kind ||
            (piece < MAX_UNITS && (command.units.flags[piece] & UNIT_INSIDE))) {
            continue;
        }
        slice_work += WORK_CANDIDATE;
        --looks;
        const int score = (across > down ? across : down) |
                          (piece >= MAX_UNITS && kind != BUILDING_TURRET ? HARMLESS_PENALTY : 0);
        if (score < best_score && !is_hidden(piece)) {
            best = piece;
            best_score = (uint8_t)score;
        }
    }
    return best;
}

static uint8_t looks_unseen(void) {
    return command.sun.dark && (actor.piece >= MAX_UNITS || actor.timer ||
                                !((actor.piece ^ command.tick) & LURKING_MASK));
}

uint8_t nearest_enemy(void) {
    focus_on_actor();
    if (!sees_focus(!SIDE_OF(actor.piece)) && !looks_unseen()) {
        return NO_PIECE;
    }
    const uint8_t first = FIRST_UNIT(!SIDE_OF(actor.piece));
    const int start = (actor.piece + (command.sun.dark ? command.tick : 0)) % UNITS_PER_SIDE;
    const uint8_t unit = nearest_among(first, UNITS_PER_SIDE, start);

    return unit != NO_PIECE
               ? unit
               : nearest_among(BUILDING_PIECE(first), BUILDINGS_PER_SIDE, BUILDINGS_PER_SIDE - 1);
}

uint8_t first_in_box(void) {
    for (uint8_t piece = box.first; piece < box.end; ++piece) {
        const uint8_t kind = command.pieces.kind[piece];
        if ((uint8_t)(command.pieces.x[piece] - box.left) < box.width &&
            (uint8_t)(command.pieces.y[piece] - box.top) < box.height && kind &&
            (!box.kind || kind == box.kind)) {
            return piece;
        }
    }
    return NO_PIECE;
}

// Spots eight apart share a key, and holders never let go, so a holder's claim is checked.
uint8_t claim_spot(void) {
    const int key = (actor.step_y / PACES_PER_SPOT % 8) * 8 + actor.step_x / PACES_PER_SPOT % 8;
    const uint8_t holder = command.spot_holder[key];

    if (holder != actor.piece && command.pieces.kind[holder] &&
        !(command.units.flags[holder] & UNIT_INSIDE) &&
        !((command.units.step_x[holder] ^ actor.step_x) & SPOT_MASK) &&
        !((command.units.step_y[holder] ^ actor.step_y) & SPOT_MASK)) {
        return 0;
    }
    command.spot_holder[key] = actor.piece;
    return 1;
}

#endif
