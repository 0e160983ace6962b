#include "screens/command/orders/hover.h"

#include "screens/command/orders/picking.h"
#include "screens/command/paint.h"
#include "screens/command/player.h"
#include "screens/command/sight.h"

#define SNAP_REACH 6
#define CROWDED_REACH 3 // over something else that can be pointed at

uint8_t hover_subject;

static uint8_t building; // under the cursor, or NO_PIECE
static uint8_t terrain;

static uint8_t damaged_wall(void) {
    static uint8_t piece;
    for (piece = FIRST_WALL_PIECE; piece < MAX_PIECES; ++piece) {
        if (command.pieces.kind[piece] && CELL_OF(command.pieces.x[piece]) == CELL_OF(player.x) &&
            CELL_OF(command.pieces.y[piece]) == CELL_OF(player.y)) {
            return piece;
        }
    }
    return NO_PIECE;
}

static void read_ground(void) {
    static const uint8_t *row;
    static uint8_t cell, is_noticed;
    building = NO_PIECE;
    terrain = TERRAIN_GRASS;
    row = command.level.cells +
          (uint8_t)(player.y & ~(PACES_PER_CELL - 1)) * (MAP_SIZE / PACES_PER_CELL);
    cell = CELL_OF(player.x);
    cell = row[cell];
    if (!has_been_seen()) {
        return;
    }
    if (cell & CELL_IS_BUILDING) {
        cell = SLOT_OF(cell);
        if (command.buildings.known_stage[cell] != STAGE_UNKNOWN || SIDE_OF(cell) == player.side) {
            building = BUILDING_PIECE(cell);
        }
        return;
    }
    terrain = cell & CELL_TERRAIN_MASK;
    is_noticed = cell & (player.side ? CELL_NOTICED_BY_SECOND : CELL_NOTICED_BY_FIRST);
    if (terrain >= TERRAIN_WALL) {
        if (is_noticed) {
            building = damaged_wall();
        } else {
            terrain = TERRAIN_GRASS;
        }
    } else if (terrain == TERRAIN_GRASS && (cell & CELL_NOTICED) && !is_noticed) {
        terrain = TERRAIN_BAMBOO;
    }
}

static uint8_t is_enemy(uint8_t piece) {
    return piece != NO_PIECE && piece_side(piece) == (player.side ^ 1);
}

static uint8_t work_for_workers(void) {
    static uint8_t kind;
    if (terrain == TERRAIN_BAMBOO) {
        return ACTION_CUT;
    }
    if (building == NO_PIECE) {
        return ACTION_NONE;
    }
    kind = command.pieces.kind[building];
    if (kind == BUILDING_MINE) {
        return ACTION_MINE;
    }
    if (command.buildings.stage[SLOT_OF(building)] < STAGE_FINISHED) {
        return ACTION_BUILD;
    }
    return command.pieces.health[building] < command_buildings[kind].health ? ACTION_REPAIR
                                                                            : ACTION_NONE;
}

static uint8_t obvious_action(void) {
    static uint8_t action;
    if (player.building != NO_PIECE) {
        hover_subject = player.building;
        action = command_buildings[command.pieces.kind[player.building]].trained_kinds;
        return action && !HAS_PICKED_IDLE_KEEP ? ACTION_RALLY : ACTION_NONE;
    }
    if (!player.unit_count) {
        return ACTION_NONE;
    }
    if (player.unit_kinds == KIND_BIT(UNIT_CENTIPEDE)) {
        return ACTION_WALK;
    }
    hover_subject = player.hover;
    if (is_enemy(player.hover)) {
        return ACTION_ATTACK;
    }
    if (player.hover < MAX_UNITS && command.pieces.kind[player.hover] == UNIT_CENTIPEDE) {
        return ACTION_BOARD;
    }
    hover_subject = building;
    if (is_enemy(building)) {
        player.hover = building; // not one of the player's own, standing against it
        return ACTION_ATTACK;
    }
    if (terrain == (uint8_t)(TERRAIN_SECOND_WALL - player.side)) {
        return ACTION_BREACH;
    }
    if (player.unit_kinds & KIND_BIT(UNIT_WORKER)) {
        action = work_for_workers();
        if (action) {
            return action;
        }
    }
    return player.unit_kinds == KIND_BIT(UNIT_WORKER) ? ACTION_WALK : ACTION_MARCH;
}

void hover_look(void) {
    static uint8_t previous, action;
    previous = player.hover;
    paint_x = player.x;
    paint_y = player.y;
    read_ground();
    player.hover =
        unit_near(terrain >= TERRAIN_BAMBOO || building != NO_PIECE ? CROWDED_REACH : SNAP_REACH);
    if (player.hover == NO_PIECE) {
        player.hover = building;
    }
    action = obvious_action();
    if (player.hover != previous) {
        player.stale |= STALE_DETAIL;
        if (IS_BUILDING(previous) || IS_BUILDING(player.hover)) {
            player.stale |= STALE_METER;
        }
        if (PLAYER_OWNS(previous) != PLAYER_OWNS(player.hover)) {
            player.stale |= STALE_BUTTONS;
        }
    }
    if (action != player.action) {
        player.action = action;
        player.stale |= STALE_BUTTONS;
    }
}
