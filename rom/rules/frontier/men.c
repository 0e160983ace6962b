#include "rules/frontier/men.h"

#include "rules/frontier/common.h"
#include "rules/frontier/flags.h"
#include "rules/frontier/things.h"

#define STRAYING 3 // paces, more than a unit can walk before the next look
#define SLEEPERS_A_STEP 6
#define WORK_SCAN 50

static uint8_t unit, kind;

static void take_off_map(uint8_t which) {
    spend(WORK_SPOT);
    unit = which;
    kind = command.pieces.kind[unit];
    command.pieces.kind[unit] = UNIT_NONE;
    command.pieces.health[unit] = 0;
    command.units.flags[unit] = 0;
    command.units.timer[unit] = MOURNING_TURNS;
    command.units.step_x[unit] = command.pieces.x[unit];
    command.units.step_y[unit] = command.pieces.y[unit];
    --command.live_units;
}

void withdraw(uint8_t which) {
    take_off_map(which);
    --command.sides.population[SIDE_OF(unit)];
}

void send_to_reserve(uint8_t which) {
    if (SIDE_OF(which)) {
        withdraw(which);
        ++FRONTIER.camp.raiders;
    } else {
        take_off_map(which);
        ++COLONY.reserve[kind];
    }
}

static uint8_t edge_of_band(uint8_t cell) {
    return cell ? (uint8_t)(cell * PACES_PER_CELL - STRAYING) : 0;
}

static uint8_t size_of_band(uint8_t cells) {
    return cells == MAP_SIZE ? UINT8_MAX : (uint8_t)(cells * PACES_PER_CELL + STRAYING);
}

uint8_t send_box_to_reserve(uint8_t most) {
    spend(WORK_SCAN);
    for (; (box.first = first_in_box()) != NO_PIECE; --most) {
        if (!most) {
            return 1;
        }
        send_to_reserve(box.first);
    }
    return 0;
}

// A box cannot quite span the map, so one who is at its very end is left to `rescue`.
uint8_t put_units_to_sleep(void) {
    box.left = edge_of_band(WINDOW.left);
    box.top = edge_of_band(WINDOW.top);
    box.width = size_of_band(WINDOW.across);
    box.height = size_of_band(WINDOW.down);
    box.first = box.kind = 0;
    box.end = MAX_UNITS;
    return send_box_to_reserve(SLEEPERS_A_STEP);
}

void rescue(uint8_t which) {
    unit = which;
    if (command.pieces.kind[unit]) {
        spend(WORK_SPOT);
        focus.x = command.pieces.x[unit];
        focus.y = command.pieces.y[unit];
        if (!IS_OPEN(look_here())) {
            send_to_reserve(unit);
        }
    }
}

void advance(uint8_t which) {
    spend(WORK_DEED);
    actor.goal_x = focus.x;
    actor.goal_y = focus.y;
    actor.job = JOB_ADVANCE;
    actor.target = NO_PIECE;
    assign_unit(which);
}

uint8_t focus_on_exit(uint8_t building) {
    static uint8_t door;

    act_as(building);
    for (door = 0; door < DOORS; ++door) {
        spend(WORK_TURN);
        if (focus_on_door(door)) {
            return 1;
        }
    }
    return 0;
}

void count_queue(uint8_t slot, uint8_t *men) {
    static uint8_t queue;

    spend(WORK_DEED);
    men += command_buildings[BUILDING_KIND(slot)].first_trained - UNIT_WORKER;
    for (queue = command.buildings.queue[slot]; queue; queue >>= QUEUE_ENTRY_BITS) {
        ++men[(queue & QUEUE_ENTRY_MASK) - 1];
    }
}

void count_men(void) {
    spend(WORK_SCAN);
    for (kind = UNIT_WORKER; kind < FRONTIER_UNIT_KINDS; ++kind) {
        EXPEDITION.men[kind - UNIT_WORKER] = COLONY.reserve[kind];
    }
    for (unit = 0; unit < UNITS_PER_SIDE; ++unit) {
        kind = command.pieces.kind[unit];
        if (kind) {
            --kind;
            ++EXPEDITION.men[kind];
        }
    }
    for (unit = 0; unit < BUILDINGS_PER_SIDE; ++unit) {
        if (command.buildings.queue[unit]) {
            count_queue(unit, EXPEDITION.men);
        }
    }
}

uint8_t count_soldiers(void) {
    return command.sides.population[0] > EXPEDITION.men[0]
               ? (uint8_t)(command.sides.population[0] - EXPEDITION.men[0])
               : 0;
}

uint8_t has_room_for(uint8_t what) {
    return command.sides.population[0] < UNITS_PER_SIDE &&
           (what == UNIT_WORKER || count_soldiers() < UNITS_PER_SIDE - START_DEFUSERS);
}

void enlist(uint8_t what) {
    if (has_room_for(what)) {
        ++command.sides.population[0];
        ++COLONY.reserve[what];
    }
}

// A tent works wherever the window is.
void tents_turn(void) {
    kind = EXPEDITION.men[0];
    if (kind >= MOST_DEFUSERS || kind >= (uint8_t)((COLONY.tents + 1) * DEFUSERS_PER_TENT)) {
        COLONY.tent_beats = 0;
    } else if (++COLONY.tent_beats == TENT_BEATS) {
        COLONY.tent_beats = 0;
        enlist(UNIT_WORKER);
    }
}

static uint8_t first_tent(void) {
    for (unit = 0; unit < BUILDINGS_PER_SIDE; ++unit) {
        if (BUILDING_KIND(unit) == BUILDING_TENT &&
            command.buildings.stage[unit] == STAGE_FINISHED) {
            return BUILDING_PIECE(unit);
        }
    }
    return NO_PIECE;
}

static uint8_t focus_on_way_in(void) {
    spend(WORK_DEED);
    if (kind != UNIT_WORKER || !COLONY.is_cut_off) {
        unit = kind == UNIT_WORKER ? first_tent() : NO_PIECE;
        if ((unit != NO_PIECE && focus_on_exit(unit)) ||
            (command.sides.keep[0] != NO_PIECE && focus_on_exit(command.sides.keep[0]))) {
            return 1;
        }
    }
    focus.x = COLONY.gate_x;
    focus.y = COLONY.gate_y;
    if (COLONY.gate_phase != GATE_KNOWN ||
        !(kind == UNIT_WORKER ? FLAGS.waiting : FRONTIER.camp.phase == CAMP_AT_WAR)) {
        return 0;
    }
    COLONY.is_cut_off = 0;
    if (!IS_OPEN(look_here())) {
        COLONY.gate_phase = GATE_UNKNOWN;
        return 0;
    }
    return 1;
}

// The kinds take turns, so that none waits for another that is not needed.
void bring_in_a_man(void) {
    if (!FLAGS.waiting) {
        COLONY.is_cut_off = 0;
    }
    kind = COLONY.next_kind;
    do {
        kind = kind >= FRONTIER_UNIT_KINDS - 1 ? UNIT_WORKER : kind + 1;
    } while (!COLONY.reserve[kind] && kind != COLONY.next_kind && COLONY.next_kind);
    COLONY.next_kind = kind;
    if (!COLONY.reserve[kind] || !focus_on_way_in() || !add_unit(0, kind)) {
        return;
    }
    spend(WORK_UPHEAVAL);
    --COLONY.reserve[kind];
    unit = actor.piece;
    report_here(FRONTIER_EVENT_ARRIVAL);
    if (kind != UNIT_WORKER && FRONTIER.camp.phase == CAMP_AT_WAR) {
        focus_on(CAMP_KEEP);
        advance(unit);
    }
}

// Where men are needed: at the camp, or by a flag that has no defuser.
static uint8_t focus_on_need(void) {
    if (FRONTIER.camp.phase == CAMP_AT_WAR) {
        return focus_on_exit(CAMP_KEEP);
    }
    if (!FLAGS.waiting || !COLONY.reserve[UNIT_WORKER]) {
        return 0;
    }
    actor.x = focus.x = FLAGS.x[FLAGS.waiting - 1];
    actor.y = focus.y = FLAGS.y[FLAGS.waiting - 1];
    return focus_beside_flag();
}

// The gate is as near the Keep as one can walk from there, which is what a survey finds.
void seek_gate(void) {
    if (COLONY.gate_phase == GATE_SOUGHT) {
        if (command.flood.field != FLOOD_SURVEY || command.flood.phase == FLOOD_IDLE ||
            command.flood.wanted_x != COLONY.gate_x || command.flood.wanted_y != COLONY.gate_y) {
            COLONY.gate_phase = GATE_UNKNOWN;
        } else if (command.flood.phase == FLOOD_SCOUTING) {
            command.flood.phase = FLOOD_IDLE;
            COLONY.gate_phase = GATE_KNOWN;
            COLONY.gate_x = MIDDLE_OF(command.flood.nearest_x);
            COLONY.gate_y = MIDDLE_OF(command.flood.nearest_y);
        }
    } else if (COLONY.gate_phase == GATE_UNKNOWN &&
               (command.sides.keep[0] == NO_PIECE || COLONY.is_cut_off) &&
               command.flood.phase == FLOOD_IDLE && focus_on_need()) {
        spend(WORK_SCAN);
        actor.piece = 0;
        actor.x = focus.x;
        actor.y = focus.y;
        spot = EXPEDITION.keep;
        focus_on_spot();
        start_survey();
        COLONY.gate_phase = GATE_SOUGHT;
        COLONY.gate_x = command.flood.wanted_x;
        COLONY.gate_y = command.flood.wanted_y;
    }
}
