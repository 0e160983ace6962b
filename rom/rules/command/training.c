#include "rules/command/training.h"

#include "rules/command/map.h"
#include "rules/command/routine.h"
#include "rules/command/store.h"
#include "rules/command/unit.h"

// Paces from the building's middle.
static const int8_t door_x[DOORS] = {-4, 4, 12, -12, 12, -12, 12, -12, -4, 4, 12, -12};
static const int8_t door_y[DOORS] = {12, 12, 12, 12, 4, 4, -4, -4, -12, -12, -12, -12};
#define DOOR_GAP 12
#define FRONT_FIRST 2 // swaps up and down among the directions

static uint8_t slot, queue, kind, first_kind;

uint8_t focus_on_door(uint8_t door) {
    if ((actor.x & IN_CELL_MASK) != BIG_MIDDLE) {
        focus_on_actor();
        return door < DIRECTIONS && shift_focus(door ^ FRONT_FIRST) && IS_OPEN(cell_at_focus());
    }
    focus.x = (uint8_t)door_x[door];
    focus.y = (uint8_t)door_y[door];
    focus.x += actor.x;
    focus.y += actor.y;
    return IS_OPEN(cell_at_focus()) && gap_to_focus() <= DOOR_GAP; // else it is off the map
}

static void read_queue(void) {
    slot = SLOT_OF(actor.piece);
    bill.side = SIDE_OF(actor.piece);
    queue = command.buildings.queue[slot];
    first_kind = building_info(actor.kind)->first_trained;
}

static uint8_t queue_end(void) {
    static uint8_t shift, rest;

    shift = 0;
    for (rest = queue; rest; rest >>= QUEUE_ENTRY_BITS) {
        shift += QUEUE_ENTRY_BITS;
    }
    return shift;
}

void queue_training(uint8_t unit_kind) {
    read_queue();
    queue |= (uint8_t)((unit_kind - first_kind + 1) << queue_end());
    command.buildings.queue[slot] = queue;
    ++command.sides.population[bill.side];
    bill_for_unit(unit_kind);
    pay_bill();
}

void cancel_training(void) {
    static uint8_t shift, entry;

    read_queue();
    shift = (uint8_t)(queue_end() - QUEUE_ENTRY_BITS);
    entry = (uint8_t)(queue >> shift);
    queue ^= (uint8_t)(entry << shift);
    command.buildings.queue[slot] = queue;
    if (!queue) {
        command.buildings.progress[slot] = 0;
    }
    --command.sides.population[bill.side];
    bill_for_unit((uint8_t)(first_kind + entry - 1));
    credit_bill();
}

static void send_to_rally(void) {
    focus.x = MIDDLE_OF(command.buildings.rally_x[slot]);
    focus.y = MIDDLE_OF(command.buildings.rally_y[slot]);
    goal_from_focus();
    actor.job = JOB_ADVANCE;
    if (actor.kind == UNIT_WORKER) {
        actor.target = mine_at_focus();
        if (actor.target != NO_PIECE || IS_BAMBOO(cell_at_focus())) {
            actor.job = JOB_HARVEST;
        }
    }
    save_unit();
}

// With no free cell or no free place, the unit waits inside for a later turn.
static void release_unit(void) {
    static uint8_t door;

    slice_work += WORK_UPHEAVAL;
    for (door = 0; !focus_on_door(door);) {
        if (++door == DOORS) {
            return;
        }
    }
    if (!add_unit(bill.side, kind)) {
        return;
    }
    queue >>= QUEUE_ENTRY_BITS;
    command.buildings.queue[slot] = queue;
    command.buildings.progress[slot] = 0;
    report(COMMAND_EVENT_TRAINED, BUILDING_PIECE(slot));
    if (command.buildings.rally_x[slot] != NO_RALLY) {
        send_to_rally();
    }
}

void training_turn(void) {
    slice_work += WORK_DEED;
    read_queue();
    kind = (uint8_t)((queue & QUEUE_ENTRY_MASK) - 1);
    kind += first_kind;
    if (command.buildings.progress[slot] < unit_info(kind)->training) {
        ++command.buildings.progress[slot];
    } else {
        release_unit();
    }
}
