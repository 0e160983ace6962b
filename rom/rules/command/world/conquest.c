// Whoever destroys a Keep takes its stores, its buildings and its workers, as far as there is room.
#include "rules/command/world/core.h"
#include "rules/command/world/world.h"

#define CARRIED_AT_ONCE 100

static uint8_t victor, loser;

static uint8_t next_load(uint16_t left, uint16_t held) {
    if (left > STORE_LIMIT - held) {
        left = STORE_LIMIT - held;
    }
    return left < CARRIED_AT_ONCE ? (uint8_t)left : CARRIED_AT_ONCE;
}

static void carry_off_stores(void) {
    bill.gold = IN_DEBT(loser) ? 0 : next_load(COMMAND_GOLD(loser), COMMAND_GOLD(victor));
    bill.wood = next_load(COMMAND_WOOD(loser), COMMAND_WOOD(victor));
    bill.side = loser;
    pay_bill();
    bill.side = victor;
    credit_bill();
}

static void take_building(void) {
    static uint8_t piece;

    piece = free_building(victor);
    if (piece == NO_PIECE || command.buildings.stage[SLOT_OF(actor.piece)] != STAGE_FINISHED) {
        return;
    }
    remove_building();
    focus_on_actor();
    add_building(piece, actor.kind);
    finish_building();
    report(COMMAND_EVENT_CAPTURED, 0);
}

static void take_worker(void) {
    static uint8_t captive;

    captive = actor.piece;
    focus_on_actor();
    if ((command.units.flags[captive] & UNIT_INSIDE) ||
        command.sides.population[victor] == UNITS_PER_SIDE || !add_unit(victor, UNIT_WORKER)) {
        return;
    }
    command.units.flags[actor.piece] =
        command.units.flags[captive] & (UNIT_HAS_GOLD | UNIT_HAS_WOOD);
    command.pieces.kind[captive] = UNIT_NONE;
    ++command.sides.population[victor];
    --command.sides.population[loser];
    --command.live_units;
    report(COMMAND_EVENT_CAPTURED, 0);
}

void conquest_tick(void) {
    static uint8_t place;

    loser = command.outcome == COMMAND_WON;
    if (command.sides.keep[loser] != NO_PIECE) {
        return;
    }
    victor = loser ^ 1;
    place = command.next_captive;
    // Both in one slice would take too long.
    if ((command.tick & 1) || place == BUILDINGS_PER_SIDE + UNITS_PER_SIDE) {
        carry_off_stores();
        return;
    }
    ++command.next_captive;
    if (place < BUILDINGS_PER_SIDE) {
        act_as(BUILDING_PIECE(FIRST_UNIT(loser) | place));
        if (actor.kind) {
            take_building();
        }
    } else {
        act_as((uint8_t)(FIRST_UNIT(loser) + place - BUILDINGS_PER_SIDE));
        if (actor.kind == UNIT_WORKER) {
            take_worker();
        }
    }
}
