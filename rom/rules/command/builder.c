#include "rules/command/builder.h"

#include "rules/command/building.h"
#include "rules/command/nearby.h"
#include "rules/command/store.h"
#include "rules/command/worker.h"

#define HAMMER_TURNS 3 // between strokes

static uint8_t missing_health;

// With a row of walls planned, a builder goes on to the next.
static void find_more_work(void) {
    static uint8_t site;

    slice_work += WORK_UPHEAVAL;
    take_post();
    focus_on_actor();
    box_round_focus(SIGHT);
    box.first = BUILDING_PIECE(actor.piece & SECOND_SIDE_BIT);
    box.end = box.first + BUILDINGS_PER_SIDE;
    while ((site = first_in_box()) != NO_PIECE) {
        if (command.buildings.stage[SLOT_OF(site)] < STAGE_FINISHED) {
            actor.job = JOB_BUILD;
            actor.target = site;
            return;
        }
        box.first = site + 1;
    }
}

static void repair_stroke(void) {
    slice_work += WORK_DEED;
    bill.side = SIDE_OF(actor.piece);
    bill_for_repair();
    if (check_bill()) {
        take_post();
        return;
    }
    pay_bill();
    if (missing_health > REPAIR_PER_WOOD) {
        missing_health = REPAIR_PER_WOOD;
    }
    command.pieces.health[actor.target] += missing_health;
    report(COMMAND_EVENT_REPAIR, actor.target);
}

void build_turn(void) {
    static uint8_t kind, is_site, worker;

    slice_work += WORK_AIM;
    kind = command.pieces.kind[actor.target];
    is_site = command.buildings.stage[SLOT_OF(actor.target)] < STAGE_FINISHED;
    missing_health = building_info(kind)->health;
    missing_health -= command.pieces.health[actor.target];
    if (!kind || !(is_site || missing_health)) {
        find_more_work();
        return;
    }
    focus_on(actor.target);
    if (!go_to_building()) {
        return;
    }
    actor.flags |= UNIT_BUSY;
    if (actor.timer) {
        hold_spot();
    } else {
        actor.timer = HAMMER_TURNS;
        if (is_site) {
            report(COMMAND_EVENT_HAMMER, actor.target);
        } else {
            repair_stroke();
        }
    }
    if (is_site) {
        worker = actor.piece;
        act_as(actor.target);
        raise_building();
        act_as(worker);
    }
}
