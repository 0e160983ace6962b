#include <string.h>

#include "rules/command/building.h"
#include "rules/command/map.h"
#include "rules/command/nearby.h"
#include "rules/command/store.h"
#include "rules/command/training.h"
#include "rules/command/unit.h"

static uint8_t side;

// `kohei check` reports a placement that does not fit; here it is left out.
static uint8_t place_building(uint8_t kind) {
    static uint8_t piece;

    piece = free_building(kind == BUILDING_MINE ? NO_SIDE : side);
    if (piece == NO_PIECE || !focus_on_site(kind)) {
        return NO_PIECE;
    }
    add_building(piece, kind);
    finish_building();
    if (kind == BUILDING_KEEP && command.sides.keep[side] == NO_PIECE) {
        command.sides.keep[side] = piece;
    }
    return piece;
}

static void place_unit(uint8_t kind) {
    if (IS_OPEN(cell_at_focus()) && add_unit(side, kind)) {
        ++command.sides.population[side];
    }
}

static void place_all(uint8_t building_flag) {
    static uint8_t number;
    static const Placement *placement;

    placement = command.level.placements;
    for (number = 0; number < command.level.placement_count; ++number, ++placement) {
        if ((placement->what & PLACE_BUILDING) == building_flag) {
            side = (placement->what & PLACE_SECOND_SIDE) != 0;
            focus.x = MIDDLE_OF(placement->x);
            focus.y = MIDDLE_OF(placement->y);
            if (building_flag) {
                place_building(placement->what & PLACE_KIND_MASK);
            } else {
                place_unit(placement->what & PLACE_KIND_MASK);
            }
        }
    }
}

// Returns a bit for each side that got a start.
static uint8_t deal_starts(void) {
    static uint8_t start, stride, dealt;

    start = 0;
    stride = 1;
    dealt = 0;
    if (!command.level.starts_fixed && command.level.start_count > 1) {
        start = roll() % command.level.start_count;
        stride += (uint8_t)(roll() % (uint8_t)(command.level.start_count - 1));
    }
    for (side = 0; side < COMMAND_SIDES && side < command.level.start_count; ++side) {
        focus.x = MIDDLE_OF(command.level.start_x[start]);
        focus.y = MIDDLE_OF(command.level.start_y[start]);
        if (place_building(BUILDING_KEEP) != NO_PIECE) {
            dealt |= (uint8_t)(1 << side);
        }
        start = (uint8_t)(start + stride) % command.level.start_count;
    }
    return dealt;
}

// Workers share cells when the Keep has few free ones round it.
static void place_workers(void) {
    static uint8_t tries, placed;

    placed = 0;
    for (tries = 0; tries < START_WORKERS * DOORS && placed < START_WORKERS; ++tries) {
        act_as(command.sides.keep[side]);
        if (focus_on_door(tries % DOORS)) {
            place_unit(UNIT_WORKER);
            ++placed;
        }
    }
}

void command_start(void) {
    static uint8_t dealt;

    memset((uint8_t *)&command + sizeof command.level, 0, sizeof command - sizeof command.level);
    memset(command.sides.keep, NO_PIECE, sizeof command.sides.keep);
    command.chance = command.level.seed ? command.level.seed : 1;
    dealt = deal_starts();
    place_all(PLACE_BUILDING);
    for (side = 0; side < COMMAND_SIDES; ++side, dealt >>= 1) {
        if (dealt & 1) {
            place_workers();
        }
    }
    place_all(0);
    for (side = 0; side < COMMAND_SIDES; ++side) {
        bill.side = side;
        bill.gold = START_GOLD;
        bill.wood = START_WOOD;
        credit_bill();
        list_side(side);
    }
    // A screen draws the whole map to begin with.
    command.changes.written = 0;
}
