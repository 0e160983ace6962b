#include <string.h>

#include "rules/command/sun/sun.h"
#include "rules/command/world/core.h"
#include "rules/command/world/light.h"

#define KNOWN_ROUND_HOME 7 // cells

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
    command.buildings.known_stage[SLOT_OF(piece)] = STAGE_FINISHED;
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

static void set(uint8_t setting, const Placement *placement) {
    switch (setting) {
    case PLACE_HOUR:
        command.sun.hour = placement->x;
        break;
    case PLACE_GOLD:
        command.sides.gold_low[side] = placement->x;
        command.sides.gold_high[side] = placement->y;
        break;
    case PLACE_WOOD:
        command.sides.wood_low[side] = placement->x;
        command.sides.wood_high[side] = placement->y;
        break;
    default:
        command.sides.mana[side] = placement->x;
    }
}

static void place_all(uint8_t building_flag) {
    static uint8_t number, kind;
    static const Placement *placement;

    placement = command.level.placements;
    for (number = 0; number < command.level.placement_count; ++number, ++placement) {
        if ((placement->what & PLACE_BUILDING) == building_flag) {
            side = (placement->what & PLACE_SECOND_SIDE) != 0;
            focus.x = MIDDLE_OF(placement->x);
            focus.y = MIDDLE_OF(placement->y);
            kind = placement->what & PLACE_KIND_MASK;
            if (building_flag) {
                place_building(kind);
            } else if (kind < PLACE_SETTINGS) {
                place_unit(kind);
            } else if (kind >= PLACE_HOUR) {
                set(kind, placement);
            } else {
                for (side = 0; side < COMMAND_SIDES; ++side) {
                    set(kind + (PLACE_GOLD - PLACE_BOTH_GOLD), placement);
                }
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
    if (!(command.level.options & MAP_STARTS_FIXED) && command.level.start_count > 1) {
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

// A wall that the map gives is no secret.
static void notice_walls(void) {
    static uint8_t *cell;

    for (cell = command.level.cells; cell != command.level.cells + MAP_CELLS; ++cell) {
        if (IS_WALL(*cell)) {
            *cell |= CELL_NOTICED;
        }
    }
}

// Has the side know a Keep and `reach` cells round it, but for the corners.
static void chart_round(uint8_t keep, uint8_t reach) {
    static uint8_t size, across, down, x, y, corner;

    if (keep == NO_PIECE) {
        return;
    }
    size = (uint8_t)(2 * reach + 2);
    for (down = 0; down < size; ++down) {
        y = (uint8_t)(CELL_OF(command.pieces.y[keep]) + down - reach);
        corner = down <= reach ? down : (uint8_t)(size - 1 - down);
        corner = corner < reach / 2 ? (uint8_t)(reach / 2 - corner) : 0;
        x = (uint8_t)(CELL_OF(command.pieces.x[keep]) + corner - reach);
        for (across = (uint8_t)(size - 2 * corner); across; --across, ++x) {
            if (x < MAP_SIZE && y < MAP_SIZE) {
                command.fog.seen[FOG_BYTE(side, x, y)] |= (uint8_t)FOG_MASK(x);
            }
        }
    }
}

static void lay_fog(void) {
    if (command.level.options & MAP_NO_FOG) {
        memset(command.fog.sight, UINT8_MAX, sizeof command.fog.sight);
        memset(command.fog.seen, UINT8_MAX, sizeof command.fog.seen);
        return;
    }
    for (side = 0; side < COMMAND_SIDES; ++side) {
        chart_round(command.sides.keep[side], KNOWN_ROUND_HOME);
        chart_round(command.sides.keep[side ^ 1], 1);
        do {
            fog_step();
        } while (command.fog.phase != FOG_UNITS);
    }
}

void command_start(void) {
    static uint8_t dealt;

    memset((uint8_t *)&command + COMMAND_SETUP_BYTES, 0, sizeof command - COMMAND_SETUP_BYTES);
    if (IS_FRONTIER) {
        command.fields.lent = FIELDS_LENT_TO_FRONTIER;
    } else if (HAS_SUN_OR_POWER) {
        command.fields.lent = FIELDS_LENT_TO_SUN;
    }
    command.chance = command.level.seed ? command.level.seed : 1;
    for (side = 0; side < COMMAND_SIDES; ++side) {
        command.sides.keep[side] = NO_PIECE;
        command.magic.miasma_caster[side] = NO_PIECE;
        command.shikigami.site[side] = BUILDING_PIECE(FIRST_UNIT(side));
        bill.side = side;
        bill.gold = START_GOLD;
        bill.wood = START_WOOD;
        credit_bill();
    }
    notice_walls();
    dealt = deal_starts();
    place_all(PLACE_BUILDING);
    for (side = 0; side < COMMAND_SIDES; ++side, dealt >>= 1) {
        if (dealt & 1) {
            place_workers();
        }
    }
    place_all(0);
    if (HAS_SUN_OR_POWER) {
        sun_begin();
    }
    lay_fog();
    tune_lights();
    // A screen draws the whole map to begin with.
    command.changes.written = 0;
}
