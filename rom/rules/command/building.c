#include "rules/command/building.h"

#include "rules/command/combat.h"
#include "rules/command/fog.h"
#include "rules/command/map.h"
#include "rules/command/store.h"
#include "rules/command/sun/sun.h"
#include "rules/command/training.h"
#include "rules/command/wall.h"

static uint8_t slot, side, amount;
static const BuildingInfo *info;

static void look_up_actor(void) {
    slot = SLOT_OF(actor.piece);
    side = SIDE_OF(actor.piece);
    info = building_info(actor.kind);
}

static void set_stage(uint8_t stage) {
    amount = stage;
    command.buildings.stage[slot] = amount;
    if (change_footprint(slot | CELL_IS_BUILDING) & WATCHER(side ^ 1)) {
        command.buildings.known_stage[slot] = amount;
    }
    slice_work += WORK_DEED;
}

static void unplug(void) {
    if (HAS_SUN_OR_POWER) {
        POWER.grid[slot] = UNTRACED;
        command.sun.stale |= STALE_GRIDS;
    }
}

uint8_t free_building(uint8_t owner) {
    amount = BUILDINGS_PER_SIDE;
    slot = FIRST_UNIT(owner);
    if (owner == NO_SIDE) {
        amount = MAX_MINES;
        slot = FIRST_MINE_SLOT;
    }
    do {
        if (!BUILDING_KIND(slot)) {
            return BUILDING_PIECE(slot);
        }
        ++slot;
    } while (--amount);
    return NO_PIECE;
}

uint8_t focus_on_site(uint8_t kind) {
    if (kind == BUILDING_STEAM_PLANT) {
        return (cell_at_focus() & CELL_KIND_MASK) == TERRAIN_VENT;
    }
    if (!IS_OPEN(cell_at_focus())) {
        return 0;
    }
    if (building_info(kind)->size == 1) {
        return 1;
    }
    focus.x |= BIG_MIDDLE;
    focus.y |= BIG_MIDDLE;
    if (!++focus.x || !IS_OPEN(cell_at_focus()) || !++focus.y || !IS_OPEN(cell_at_focus())) {
        return 0;
    }
    --focus.x;
    amount = cell_at_focus();
    --focus.y;
    return IS_OPEN(amount);
}

// A site has half its health, and gains the rest when it is finished.
void add_building(uint8_t piece, uint8_t kind) {
    actor.piece = piece;
    actor.kind = kind;
    actor.x = focus.x;
    actor.y = focus.y;
    look_up_actor();
    amount = info->health >> 1;
    command.pieces.kind[actor.piece] = actor.kind;
    command.pieces.x[actor.piece] = actor.x;
    command.pieces.y[actor.piece] = actor.y;
    command.pieces.health[actor.piece] = amount;
    command.buildings.progress[slot] = 0;
    command.buildings.rally_x[slot] = NO_RALLY;
    command.buildings.known_stage[slot] = STAGE_UNKNOWN;
    unplug();
    set_stage(STAGE_PLAN);
    command.fields.walls_changed = 1;
}

void finish_building(void) {
    look_up_actor();
    amount = (uint8_t)((info->health + 1) >> 1);
    command.pieces.health[actor.piece] += amount;
    command.sides.housing[side] += info->housing;
    command.buildings.progress[slot] = 0;
    unplug();
    set_stage(STAGE_FINISHED);
}

void raise_building(void) {
    static uint8_t progress, quarter, stage;

    slice_work += WORK_DEED;
    look_up_actor();
    progress = command.buildings.progress[slot];
    ++progress;
    command.buildings.progress[slot] = progress;
    if (progress == info->labour) {
        report(COMMAND_EVENT_BUILT, actor.kind);
        if (actor.kind == BUILDING_WALL) {
            finish_wall();
        } else {
            finish_building();
        }
        return;
    }
    quarter = info->labour / RISING_STAGES;
    for (stage = STAGE_RISING; progress >= quarter && stage < STAGE_FINISHED - 1; ++stage) {
        progress -= quarter;
    }
    if (stage != command.buildings.stage[slot]) {
        set_stage(stage);
    }
}

void remove_building(void) {
    slice_work += WORK_UPHEAVAL;
    look_up_actor();
    if (actor.piece < FIRST_WALL_PIECE) {
        if (command.buildings.stage[slot] == STAGE_FINISHED) {
            command.sides.housing[side] -= info->housing;
        }
        while (command.buildings.queue[slot]) {
            cancel_training();
        }
        unplug();
    }
    command.pieces.kind[actor.piece] = BUILDING_NONE;
    command.pieces.health[actor.piece] = 0;
    change_footprint(actor.kind == BUILDING_STEAM_PLANT ? TERRAIN_VENT : TERRAIN_GRASS);
    command.fields.walls_changed = 1;
}

void destroy_building(void) {
    report(COMMAND_EVENT_DESTROYED, actor.kind);
    remove_building();
    if (actor.piece < FIRST_WALL_PIECE && command.tallies.buildings_lost[side] != UINT8_MAX) {
        ++command.tallies.buildings_lost[side];
    }
    if (actor.piece == command.sides.keep[side]) {
        command.sides.keep[side] = NO_PIECE;
        if (command.outcome == COMMAND_PLAYING) {
            command.outcome = side ? COMMAND_WON : COMMAND_LOST;
        }
    }
}

static void earn(void) {
    amount = command.buildings.progress[slot];
    if (++amount == info->earning) {
        slice_work += WORK_DEED;
        amount = 0;
        bill.side = side;
        bill.gold = GOLD_PER_LOAD;
        bill.wood = 0;
        credit_bill();
        report(COMMAND_EVENT_EARNED, GOLD_PER_LOAD);
    }
    command.buildings.progress[slot] = amount;
}

static void gather_mana(void) {
    amount = command.sides.mana[side];
    amount += MANA_PER_SHRINE_TURN;
    if (amount > MANA_LIMIT) {
        amount = MANA_LIMIT;
    }
    command.sides.mana[side] = amount;
}

// A flare strikes at once, without waiting for the round.
static uint8_t has_power(void) {
    return !HAS_POWER || ((POWER.grid[slot] & POWER_FED) && !IS_FLARING);
}

void building_turn(uint8_t number) {
    slot = number;
    if (!BUILDING_KIND(slot) || command.buildings.stage[slot] != STAGE_FINISHED) {
        return;
    }
    slice_work += WORK_SPOT;
    act_as(BUILDING_PIECE(slot));
    look_up_actor();
    if (actor.kind == BUILDING_SHRINE) {
        gather_mana();
    }
    if (actor.kind == BUILDING_TURRET) {
        if (has_power()) {
            turret_turn();
        }
    } else if (command.buildings.queue[slot]) {
        if (!IS_MAKING_TANK(slot) || has_power()) {
            training_turn();
        }
    } else if (info->earning) {
        earn();
    }
}
