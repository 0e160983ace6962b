#include "rules/command/building.h"

#include "rules/command/combat.h"
#include "rules/command/map.h"
#include "rules/command/training.h"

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
    change_footprint(slot | CELL_IS_BUILDING);
    slice_work += WORK_DEED;
}

uint8_t free_building(uint8_t owner) {
    amount = BUILDINGS_PER_SIDE;
    slot = owner ? SECOND_SIDE_BIT : 0;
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
    set_stage(STAGE_PLAN);
    command.fields.walls_changed = 1;
}

void finish_building(void) {
    look_up_actor();
    amount = (uint8_t)((info->health + 1) >> 1);
    command.pieces.health[actor.piece] += amount;
    command.sides.housing[side] += info->housing;
    command.buildings.progress[slot] = 0;
    set_stage(STAGE_FINISHED);
}

void raise_building(void) {
    static uint8_t progress, left;

    slice_work += WORK_DEED;
    look_up_actor();
    progress = command.buildings.progress[slot];
    ++progress;
    command.buildings.progress[slot] = progress;
    left = info->labour;
    left -= progress;
    if (!left) {
        finish_building();
        report(COMMAND_EVENT_BUILT, actor.kind);
    } else if (progress == 1) {
        set_stage(STAGE_RISING);
    } else if (command.buildings.stage[slot] == STAGE_RISING && progress >= left) {
        set_stage(STAGE_RISING_HIGH);
    }
}

void remove_building(void) {
    slice_work += WORK_UPHEAVAL;
    command.pieces.kind[actor.piece] = BUILDING_NONE;
    command.pieces.health[actor.piece] = 0;
    change_footprint(TERRAIN_GRASS);
    command.fields.walls_changed = 1;
}

void destroy_building(void) {
    look_up_actor();
    report(COMMAND_EVENT_DESTROYED, actor.kind);
    if (command.buildings.stage[slot] == STAGE_FINISHED) {
        command.sides.housing[side] -= info->housing;
    }
    while (command.buildings.queue[slot]) {
        cancel_training();
    }
    remove_building();
    if (actor.piece == command.sides.keep[side]) {
        command.sides.keep[side] = NO_PIECE;
        command.outcome = side ? COMMAND_WON : COMMAND_LOST;
    }
}

void building_turn(uint8_t number) {
    slot = number;
    slice_work += WORK_NO_TURN;
    if (!BUILDING_KIND(slot) || command.buildings.stage[slot] != STAGE_FINISHED) {
        return;
    }
    act_as(BUILDING_PIECE(slot));
    if (actor.kind == BUILDING_TURRET) {
        turret_turn();
    } else if (command.buildings.queue[slot]) {
        training_turn();
    }
}

void update_mine(uint8_t number) {
    static uint8_t stage;

    slot = number;
    slice_work += WORK_AIM;
    act_as(BUILDING_PIECE(slot));
    stage = STAGE_FINISHED;
    if (!command.pieces.health[actor.piece]) {
        stage = STAGE_SPENT;
    } else if (command.buildings.progress[slot]) {
        stage = STAGE_OCCUPIED;
    }
    if (actor.kind && stage != command.buildings.stage[slot]) {
        set_stage(stage);
        if (stage == STAGE_SPENT) {
            report(COMMAND_EVENT_MINE_SPENT, 0);
        }
    }
}
