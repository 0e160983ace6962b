#include "rules/frontier/things.h"

#include "rules/frontier/common.h"
#include "rules/frontier/flags.h"
#include "rules/frontier/men.h"

#define KEPT_FOR_FLAGS 4
#define WORK_PASS 4
#define WORK_LOCATE 16
#define WORK_LEDGER 70
#define WORK_BUILDING 100

static uint8_t thing, kind, slot;

static void count(uint8_t change) {
    if (kind && kind < BUILDING_KINDS && TAKES_A_SLOT(kind)) {
        COLONY.buildings += change;
        if (kind == BUILDING_TENT) {
            COLONY.tents += change;
        }
    }
}

void count_things(void) {
    for (thing = 0; thing < LEDGER.things; ++thing) {
        kind = THING_KIND(thing);
        count(1);
    }
}

uint8_t check_room_for(uint8_t what) {
    if (TAKES_A_SLOT(what) && COLONY.buildings >= MOST_BUILDINGS) {
        return REFUSAL_BUILDING_LIMIT;
    }
    thing = ledger_free_thing();
    return thing < MOST_THINGS - KEPT_FOR_FLAGS &&
                   thing < (uint8_t)(POOL_SIZE - KEPT_FOR_FLAGS - LEDGER.blocks)
               ? ORDER_ACCEPTED
               : REFUSAL_THINGS_FULL;
}

void add_thing(uint8_t what) {
    spend(WORK_LEDGER);
    kind = what;
    // The audit may not yet have missed one that was taken from this very place.
    slot = (uint8_t)(kind << 5) | spot.x;
    for (thing = 0; thing != LEDGER.things; ++thing) {
        if (LEDGER.first[thing] == slot && THING_KIND(thing) == kind &&
            (LEDGER.second[thing] & THING_PLACE_MASK) == spot.y &&
            LEDGER.block_x[thing] == spot.block_x && LEDGER.block_y[thing] == spot.block_y) {
            return;
        }
    }
    ledger_add_thing(kind);
    count(1);
}

static void forget(void) {
    spend(WORK_LEDGER);
    ledger_remove_thing(thing);
    count(UINT8_MAX);
}

uint8_t thing_stands(uint8_t what) {
    slot = look_here();
    if (!TAKES_A_SLOT(what)) {
        slot &= CELL_KIND_MASK | CELL_GROUND_MASK;
        return slot == (what == BUILDING_CABLE ? CELL_CABLE : CELL_LAID_MINE);
    }
    if ((slot & (CELL_IS_BUILDING | SECOND_SIDE_BIT)) != CELL_IS_BUILDING) {
        return 0;
    }
    slot = SLOT_OF(slot);
    return BUILDING_KIND(slot) == what && BUILDING_LEFT(slot) == CELL_OF(focus.x) &&
           BUILDING_TOP(slot) == CELL_OF(focus.y);
}

// Whether all of a `kind` at `spot` is in the window, and some of it in any band. If so the focus
// is on its top left cell.
static uint8_t locate_spot(void) {
    spend(WORK_LOCATE);
    if (!focus_on_spot()) {
        return 0;
    }
    if (kind < BUILDING_KINDS && command_buildings[kind].size != 1) {
        focus.x |= BIG_MIDDLE;
        focus.y |= BIG_MIDDLE;
        if (focus.x == UINT8_MAX || focus.y == UINT8_MAX) {
            return 0;
        }
    }
    slot = WINDOW.phase == WINDOW_STILL || focus_is_in_band();
    focus.x = (focus.x & CELL_CORNER_MASK) | CELL_MIDDLE;
    focus.y = (focus.y & CELL_CORNER_MASK) | CELL_MIDDLE;
    return slot;
}

static uint8_t locate(uint8_t which) {
    spend(WORK_PASS);
    thing = which;
    spot.block_x = LEDGER.block_x[thing];
    spot.block_y = LEDGER.block_y[thing];
    if ((uint8_t)(spot.block_x - EXPEDITION.origin.block_x) > 1 ||
        (uint8_t)(spot.block_y - EXPEDITION.origin.block_y) > 1) {
        return 0;
    }
    kind = THING_KIND(thing);
    spot.x = LEDGER.first[thing] & THING_PLACE_MASK;
    spot.y = LEDGER.second[thing] & THING_PLACE_MASK;
    return kind && locate_spot();
}

void audit_thing(uint8_t which) {
    if (locate(which) && kind != THING_FLAG && !thing_stands(kind)) {
        forget();
    }
}

uint8_t put_up(uint8_t piece, uint8_t what) {
    spend(WORK_BUILDING);
    if (piece == NO_PIECE || !focus_on_site(what)) {
        return 0;
    }
    box_round_focus(focus.x & IN_CELL_MASK);
    ++box.width;
    ++box.height;
    box.first = 0;
    box.end = MAX_UNITS;
    send_box_to_reserve(MAX_UNITS);
    add_building(piece, what);
    finish_building();
    if (what == BUILDING_BATTERY) {
        BATTERY_CHARGE(SLOT_OF(piece)) = BATTERY_CAPACITY / 2; // the ledger does not know
    }
    return 1;
}

// With every place taken, a flag sleeps on.
static uint8_t wake_flag(void) {
    if ((look_here() & (CELL_KIND_MASK | CELL_FLAGGED)) != TERRAIN_COVERED) {
        return 0;
    }
    if (free_flag() != MAX_FLAGS) {
        plant_flag(thing);
    }
    return 1;
}

static uint8_t wake(void) {
    if (kind == THING_FLAG) {
        return wake_flag();
    }
    if (kind >= BUILDING_MONUMENT || kind == BUILDING_KEEP) {
        return 0;
    }
    if (TAKES_A_SLOT(kind)) {
        return put_up(free_building(0), kind);
    }
    if (look_here() & (CELL_KIND_MASK | CELL_GROUND_MASK)) {
        return 0;
    }
    change_ground(kind == BUILDING_CABLE ? CELL_CABLE : CELL_LAID_MINE);
    return 1;
}

void wake_thing(uint8_t which) {
    if (locate(which) && !wake()) {
        forget();
    }
}

void wake_keep(void) {
    spot = EXPEDITION.keep;
    kind = BUILDING_KEEP;
    if (command.sides.keep[0] == NO_PIECE && locate_spot() &&
        put_up(free_building(0), BUILDING_KEEP)) {
        command.sides.keep[0] = actor.piece;
        command.pieces.health[actor.piece] = EXPEDITION.keep_health;
    }
}

uint8_t put_building_to_sleep(void) {
    spend(WORK_LEDGER);
    for (slot = 0; slot <= FIRST_MINE_SLOT; ++slot) {
        if (!BUILDING_KIND(slot)) {
            continue;
        }
        focus.x = (command.pieces.x + MAX_UNITS)[slot];
        focus.y = (command.pieces.y + MAX_UNITS)[slot];
        if (focus_is_in_band()) {
            act_as(BUILDING_PIECE(slot));
            if (actor.piece == command.sides.keep[0]) {
                EXPEDITION.keep_health = command.pieces.health[actor.piece];
                command.sides.keep[0] = NO_PIECE;
            }
            count_queue(slot, COLONY.reserve + UNIT_WORKER); // they are as good as trained
            command.buildings.queue[slot] = 0;
            remove_building();
            return 1;
        }
    }
    return 0;
}

void raise_a_site(void) {
    spend(WORK_LOCATE);
    for (slot = 0; slot < BUILDINGS_PER_SIDE; ++slot) {
        if (command.buildings.stage[slot] < STAGE_FINISHED && BUILDING_KIND(slot)) {
            act_as(BUILDING_PIECE(slot));
            raise_building();
            return;
        }
    }
}
