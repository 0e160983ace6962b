#include "rules/command/wall.h"

#include "rules/command/fog.h"
#include "rules/command/map.h"
#include "rules/command/unit.h"

#define SCOUTED_AT_ONCE 16
#define WORK_SCOUT 26

static uint8_t cell, side;

void finish_wall(void) {
    side = SIDE_OF(actor.piece);
    command.pieces.kind[actor.piece] = BUILDING_NONE;
    command.pieces.health[actor.piece] = 0;
    focus_on_actor();
    cell = watchers_of_focus() | WATCHER(side);
    cell += side;
    change_cell(cell + TERRAIN_WALL);
}

uint8_t wall_piece(void) {
    static uint8_t piece, spare, soundness, best;

    piece = FIRST_WALL_PIECE;
    if ((cell_at_focus() & CELL_TERRAIN_MASK) == TERRAIN_SECOND_WALL) {
        piece += WALL_PIECES_PER_SIDE;
    }
    best = 0;
    do {
        soundness = command.pieces.health[piece];
        if (!soundness) {
            soundness = UINT8_MAX;
        } else if (command.pieces.x[piece] == focus.x && command.pieces.y[piece] == focus.y) {
            return piece;
        }
        if (soundness > best) {
            best = soundness;
            spare = piece;
        }
    } while (++piece & (WALL_PIECES_PER_SIDE - 1));

    soundness = command_buildings[BUILDING_WALL].health;
    command.pieces.kind[spare] = BUILDING_WALL;
    command.pieces.x[spare] = focus.x;
    command.pieces.y[spare] = focus.y;
    command.pieces.health[spare] = soundness;
    command.buildings.stage[SLOT_OF(spare)] = STAGE_FINISHED;
    return spare;
}

static uint8_t is_enemy_work(void) {
    if (cell & CELL_IS_BUILDING) {
        return piece_side(BUILDING_PIECE(SLOT_OF(cell))) == side;
    }
    return (uint8_t)((cell & CELL_TERRAIN_MASK) - TERRAIN_WALL) == side;
}

static uint8_t cells_apart(uint8_t one, uint8_t other) {
    return (uint8_t)(one < other ? other - one : one - other);
}

// A building is a bar only if it has unreached ground beside it, or any would do for an island.
static void weigh_bar(uint8_t x, uint8_t y) {
    static uint8_t gap, direction, is_reached, shuts_a_way, beside;

    slice_work += WORK_AIM;
    gap = cells_apart(x, command.flood.wanted_x);
    gap += cells_apart(y, command.flood.wanted_y);
    if (gap >= command.flood.bar_gap) {
        return;
    }
    slice_work += WORK_DEED;
    is_reached = 0;
    shuts_a_way = !(cell & CELL_IS_BUILDING);
    for (direction = 0; direction < SIDE_DIRECTIONS; ++direction) {
        focus.x = MIDDLE_OF(x);
        focus.y = MIDDLE_OF(y);
        if (shift_focus(direction)) {
            beside = cell_at_focus();
            if (beside & CELL_FLOODED) {
                is_reached = 1;
            } else if (IS_OPEN(beside)) {
                shuts_a_way = 1;
            }
        }
    }
    if (is_reached && shuts_a_way) {
        command.flood.bar_gap = gap;
        command.flood.bar_x = x;
        command.flood.bar_y = y;
    }
}

// The survey is over, so its `from` is free to keep the place.
uint8_t scout_for_bar(void) {
    static const uint8_t *row;
    static uint8_t x, y, left;

    if (slice_work > SLICE_BUDGET - WORK_SCOUT) {
        return 0;
    }
    slice_work += WORK_SCOUT;
    side = command.flood.side ^ 1;
    x = command.flood.from_x;
    y = command.flood.progress;
    focus.x = 0;
    focus.y = MIDDLE_OF(y);
    row = cell_address();
    for (left = SCOUTED_AT_ONCE; left && x < MAP_SIZE; --left, ++x) {
        cell = row[x];
        if ((cell & CELL_KIND_MASK) >= TERRAIN_WALL && is_enemy_work()) {
            weigh_bar(x, y);
            left = 1; // one is work enough
        }
    }
    command.flood.from_x = x & (MAP_SIZE - 1);
    return x == MAP_SIZE && ++command.flood.progress == MAP_SIZE;
}

// No wall is what keeps an army out of a lake.
static uint8_t bar_is_worth_breaking(void) {
    focus_on_goal();
    cell = cell_at_focus() & CELL_KIND_MASK;
    if (command.flood.bar_gap == NO_BAR || (cell != TERRAIN_GRASS && cell < TERRAIN_WALL)) {
        return 0;
    }
    focus.x = MIDDLE_OF(command.flood.bar_x);
    focus.y = MIDDLE_OF(command.flood.bar_y);
    cell = cell_at_focus();
    side = command.flood.side ^ 1;
    return is_enemy_work();
}

uint8_t break_through_or_give_up(void) {
    slice_work += WORK_DEED;
    if (!bar_is_worth_breaking()) {
        focus.x = MIDDLE_OF(command.flood.nearest_x);
        focus.y = MIDDLE_OF(command.flood.nearest_y);
        give_up(JOB_ADVANCE);
        return 0;
    }
    actor.job = JOB_BREACH;
    actor.target = cell & CELL_IS_BUILDING ? BUILDING_PIECE(SLOT_OF(cell)) : wall_piece();
    return 1;
}
