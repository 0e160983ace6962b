#include "rules/command/order_check.h"

#include "rules/command/building.h"
#include "rules/command/cable.h"
#include "rules/command/centipede.h"
#include "rules/command/crew.h"
#include "rules/command/fog.h"
#include "rules/command/map.h"
#include "rules/command/mystic.h"
#include "rules/command/nearby.h"
#include "rules/command/store.h"
#include "rules/command/sun/sun.h"

#define QUEUE_LAST_ENTRY (QUEUE_ENTRY_MASK << (QUEUE_LENGTH - 1) * QUEUE_ENTRY_BITS)

uint8_t order_subject;

static uint8_t slot, refusal;

static uint8_t crew_exists(uint8_t kind) {
    return first_of_crew(kind) != NO_PIECE;
}

static uint8_t focus_on_order(void) {
    focus.x = MIDDLE_OF(command_order.x);
    focus.y = MIDDLE_OF(command_order.y);
    return command_order.x < command.level.width && command_order.y < command.level.height;
}

// The side of the piece that the order names; NO_SIDE for a mine, or if there is no such piece.
static uint8_t side_of_subject(void) {
    order_subject = command_order.piece;
    if (order_subject >= MAX_PIECES || !command.pieces.kind[order_subject]) {
        return NO_SIDE;
    }
    slot = SLOT_OF(order_subject);
    focus_on(order_subject);
    return piece_side(order_subject);
}

static uint8_t check_march(void) {
    if (!crew_exists(0)) {
        return REFUSAL_NO_UNITS;
    }
    return focus_on_order() ? ORDER_ACCEPTED : REFUSAL_OFF_MAP;
}

// What is hidden is refused in the same words as what is not there.
static uint8_t subject_is_known(void) {
    if (order_subject < MAX_UNITS) {
        return !(command.units.flags[order_subject] & UNIT_INSIDE) &&
               sees_focus(command_order.side);
    }
    if (order_subject < FIRST_WALL_PIECE && command.buildings.known_stage[slot] == STAGE_UNKNOWN) {
        return 0;
    }
    if (has_seen_focus(command_order.side)) {
        return 1;
    }
    // Any cell of a big building will do.
    ++focus.x;
    refusal = has_seen_focus(command_order.side);
    ++focus.y;
    refusal |= has_seen_focus(command_order.side);
    --focus.x;
    refusal |= has_seen_focus(command_order.side);
    focus_on(order_subject);
    return refusal;
}

static uint8_t check_attack(void) {
    if (!crew_exists(0)) {
        return REFUSAL_NO_UNITS;
    }
    if (side_of_subject() != (command_order.side ^ 1) || !subject_is_known()) {
        return REFUSAL_NO_ENEMY;
    }
    return ORDER_ACCEPTED;
}

static uint8_t check_breach(void) {
    static uint8_t wall;

    refusal = check_march();
    if (refusal) {
        return refusal;
    }
    wall = command_order.side ? TERRAIN_WALL | CELL_NOTICED_BY_SECOND
                              : TERRAIN_SECOND_WALL | CELL_NOTICED_BY_FIRST;
    refusal = cell_at_focus() & (CELL_KIND_MASK | WATCHER(command_order.side));
    return refusal == wall && has_seen_focus(command_order.side) ? ORDER_ACCEPTED
                                                                 : REFUSAL_NO_ENEMY;
}

static uint8_t check_harvest(void) {
    static uint8_t cell;

    if (!crew_exists(UNIT_WORKER)) {
        return REFUSAL_NO_WORKER;
    }
    if (!focus_on_order()) {
        return REFUSAL_OFF_MAP;
    }
    if (!has_seen_focus(command_order.side)) {
        return REFUSAL_NO_RESOURCE;
    }
    order_subject = mine_at_focus();
    if (order_subject != NO_PIECE) {
        return command.pieces.health[order_subject] || !sees_focus(command_order.side)
                   ? ORDER_ACCEPTED
                   : REFUSAL_MINE_SPENT;
    }
    cell = cell_at_focus();
    if (IS_FELLED(cell) && !(uint8_t)(cell & WATCHER(command_order.side))) {
        return ORDER_ACCEPTED; // as far as this side knows, it still stands
    }
    return IS_BAMBOO(cell) ? ORDER_ACCEPTED : REFUSAL_NO_RESOURCE;
}

static uint8_t unit_on_site(void) {
    box.left = focus.x & CELL_CORNER_MASK;
    box.top = focus.y & CELL_CORNER_MASK;
    box.width = (focus.x & IN_CELL_MASK) == BIG_MIDDLE ? 2 * PACES_PER_CELL : PACES_PER_CELL;
    box.height = box.width;
    box.first = 0;
    box.end = MAX_UNITS;
    box.kind = 0;
    return first_in_box() != NO_PIECE;
}

static uint8_t building_in_range(void) {
    box_round_focus(SITE_RANGE);
    box.first = command_order.side ? BUILDING_PIECE(SECOND_SIDE_BIT) : BUILDING_PIECE(0);
    box.end = box.first + BUILDINGS_PER_SIDE;
    return first_in_box() != NO_PIECE;
}

static uint8_t unit_in_box(void) {
    box.first = FIRST_UNIT(command_order.side);
    box.end = box.first + UNITS_PER_SIDE;
    return first_in_box() != NO_PIECE;
}

static uint8_t site_in_range(void) {
    if (IS_FRONTIER || building_in_range()) {
        return 1;
    }
    box.kind = UNIT_WORKER;
    return unit_in_box();
}

// Every cell of it, so that no refusal tells what the fog holds.
static uint8_t site_in_sight(void) {
    static uint8_t watchers, beyond;

    watchers = watchers_of_focus();
    if (building_info(command_order.what)->size != 1) {
        beyond = command_order.x == MAP_SIZE - 1 || command_order.y == MAP_SIZE - 1;
        if (!beyond) {
            focus.x += PACES_PER_CELL;
            watchers &= watchers_of_focus();
            focus.y += PACES_PER_CELL;
            watchers &= watchers_of_focus();
            focus.x -= PACES_PER_CELL;
            watchers &= watchers_of_focus();
            focus.y -= PACES_PER_CELL;
        }
    }
    return watchers & WATCHER(command_order.side);
}

static uint8_t check_cable(void) {
    if (IS_CABLE(cell_at_focus())) {
        return REFUSAL_CABLE_THERE;
    }
    return is_beside_cable() || site_in_range() ? ORDER_ACCEPTED : REFUSAL_TOO_FAR;
}

static uint8_t check_cut(void) {
    if (!focus_on_order()) {
        return REFUSAL_OFF_MAP;
    }
    if (!sees_focus(command_order.side)) {
        return REFUSAL_OUT_OF_SIGHT;
    }
    if (!IS_CABLE(cell_at_focus())) {
        return REFUSAL_NO_CABLE;
    }
    box_round_focus(CUTTING_REACH);
    return unit_in_box() || building_in_range() ? ORDER_ACCEPTED : REFUSAL_NOBODY_BY_CABLE;
}

static uint8_t check_place(void) {
    if (command_order.what >= (IS_FRONTIER ? BUILDING_KINDS : BUILDING_TENT) ||
        !(building_info(command_order.what)->labour || command_order.what == BUILDING_CABLE)) {
        return REFUSAL_MALFORMED;
    }
    if (command_order.what >= BUILDING_MIRROR && !HAS_POWER &&
        !(command_order.what == BUILDING_LAMP && HAS_SUN_OR_POWER)) {
        return REFUSAL_NO_POWER;
    }
    bill_for_building(command_order.what);
    refusal = check_bill();
    if (refusal) {
        return refusal;
    }
    order_subject = free_building(command_order.side);
    if (order_subject == NO_PIECE && command_order.what != BUILDING_CABLE) {
        return REFUSAL_BUILDING_LIMIT;
    }
    if (!focus_on_order()) {
        return REFUSAL_OFF_MAP;
    }
    if (!site_in_sight()) {
        return REFUSAL_OUT_OF_SIGHT;
    }
    if (command_order.what == BUILDING_GEM_PIT) {
        if (!focus_beside(TERRAIN_ROCK)) {
            return REFUSAL_NO_ROCK;
        }
        focus_on_order();
    }
    if (!focus_on_site(command_order.what)) {
        return command_order.what == BUILDING_STEAM_PLANT ? REFUSAL_NO_VENT : REFUSAL_GROUND;
    }
    if (command_order.what == BUILDING_CABLE) {
        return check_cable();
    }
    if (!site_in_range()) {
        return REFUSAL_TOO_FAR;
    }
    return unit_on_site() ? REFUSAL_UNIT_IN_WAY : ORDER_ACCEPTED;
}

static uint8_t check_train(void) {
    static const BuildingInfo *info;
    static uint8_t population;

    info = building_info(BUILDING_KIND(slot));
    if ((uint8_t)(command_order.what - info->first_trained) >= info->trained_kinds) {
        return REFUSAL_NOT_TRAINED_HERE;
    }
    if (command.buildings.stage[slot] != STAGE_FINISHED) {
        return REFUSAL_UNFINISHED;
    }
    if (command.buildings.queue[slot] & QUEUE_LAST_ENTRY) {
        return REFUSAL_QUEUE_FULL;
    }
    population = command.sides.population[command_order.side];
    if (population >= UNITS_PER_SIDE) {
        return REFUSAL_UNIT_LIMIT;
    }
    if (population >= command.sides.housing[command_order.side]) {
        return REFUSAL_HOUSING;
    }
    bill_for_unit(command_order.what);
    return check_bill();
}

static uint8_t check_repair(void) {
    if (command.buildings.stage[slot] != STAGE_FINISHED) {
        return REFUSAL_UNFINISHED;
    }
    if (command.pieces.health[order_subject] == building_info(BUILDING_KIND(slot))->health) {
        return REFUSAL_UNDAMAGED;
    }
    bill_for_repair();
    return crew_exists(UNIT_WORKER) ? check_bill() : REFUSAL_NO_WORKER;
}

static uint8_t check_building_order(void) {
    static uint8_t finished;

    if (side_of_subject() != command_order.side || order_subject < MAX_UNITS) {
        return REFUSAL_NOT_YOURS;
    }
    finished = command.buildings.stage[slot] == STAGE_FINISHED;
    switch (command_order.kind) {
    case ORDER_BUILD:
        if (finished) {
            return REFUSAL_FINISHED;
        }
        return crew_exists(UNIT_WORKER) ? ORDER_ACCEPTED : REFUSAL_NO_WORKER;
    case ORDER_TRAIN:
        return check_train();
    case ORDER_REPAIR:
        return check_repair();
    case ORDER_CANCEL:
        return finished && (slot >= BUILDING_SLOTS || !command.buildings.queue[slot])
                   ? REFUSAL_NOTHING_TO_CANCEL
                   : ORDER_ACCEPTED;
    default:
        if (!building_info(BUILDING_KIND(slot))->trained_kinds) {
            return REFUSAL_NOT_TRAINED_HERE;
        }
        return focus_on_order() ? ORDER_ACCEPTED : REFUSAL_OFF_MAP;
    }
}

static uint8_t check_board(void) {
    if (!crew_exists(0)) {
        return REFUSAL_NO_UNITS;
    }
    if (side_of_subject() != command_order.side || order_subject >= MAX_UNITS ||
        command.pieces.kind[order_subject] != UNIT_CENTIPEDE) {
        return REFUSAL_NO_CENTIPEDE;
    }
    return count_riders(order_subject) < CENTIPEDE_SEATS ? ORDER_ACCEPTED : REFUSAL_CENTIPEDE_FULL;
}

static uint8_t check_unload(void) {
    static uint8_t place, flags;

    refusal = REFUSAL_NO_CENTIPEDE;
    for (place = 0; place < command_order.unit_count; ++place) {
        order_subject = command_order.units[place];
        if (order_subject < MAX_UNITS && command.pieces.kind[order_subject] == UNIT_CENTIPEDE &&
            SIDE_OF(order_subject) == command_order.side) {
            flags = command.units.flags[order_subject] & (UNIT_HAS_RIDERS | UNIT_INSIDE);
            if (flags == UNIT_HAS_RIDERS) {
                return ORDER_ACCEPTED;
            }
            if (refusal != REFUSAL_UNDERGROUND) {
                refusal = flags & UNIT_HAS_RIDERS ? REFUSAL_UNDERGROUND : REFUSAL_NOBODY_ABOARD;
            }
        }
    }
    return refusal;
}

uint8_t order_undoes_knot(void) {
    return command_order.what == SPELL_KNOT && command.magic.knot.phase == KNOT_TIED &&
           command.magic.knot.side == command_order.side;
}

static uint8_t check_cast(void) {
    if (command_order.what >= SPELLS) {
        return REFUSAL_MALFORMED;
    }
    if (order_undoes_knot()) {
        return ORDER_ACCEPTED;
    }
    if (!crew_exists(UNIT_MYSTIC)) {
        return REFUSAL_NO_MYSTIC;
    }
    return focus_on_order() ? check_spell(command_order.side, command_order.what) : REFUSAL_OFF_MAP;
}

uint8_t check_order(void) {
    if (command_order.kind >= ORDER_KINDS || command_order.side >= COMMAND_SIDES ||
        command_order.unit_count > UNITS_PER_SIDE) {
        return REFUSAL_MALFORMED;
    }
    if (command.outcome != COMMAND_PLAYING) {
        return REFUSAL_MATCH_OVER;
    }
    bill.side = command_order.side;
    order_subject = NO_PIECE;
    switch (command_order.kind) {
    case ORDER_MOVE:
    case ORDER_ADVANCE:
        return check_march();
    case ORDER_ATTACK:
        return check_attack();
    case ORDER_HARVEST:
        return check_harvest();
    case ORDER_PLACE:
        return check_place();
    case ORDER_BREACH:
        return check_breach();
    case ORDER_BOARD:
        return check_board();
    case ORDER_UNLOAD:
        return check_unload();
    case ORDER_CUT:
        return check_cut();
    case ORDER_CAST:
        return check_cast();
    default:
        return check_building_order();
    }
}
