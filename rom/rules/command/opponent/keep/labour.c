// The Keep's workers: who mines, who cuts, who builds, and whether to train more.
#include "rules/command/opponent/duties.h"

#define WOOD_SHORT 40
#define WOOD_FOR_ANYTHING 90
#define WOOD_ENOUGH 160
#define WOOD_PLENTY 300
#define GOLD_TO_SPARE 140 // a worker, and still a pump
#define GOLD_PLENTY 300   // it will then have twice the cutters
#define MINERS_PER_CUTTER 3
#define FALLOW_CELLS 4
#define WORK_CENSUS 60
#define GONE_TO_LOOK REFUSAL_KINDS

static uint8_t unit, job;
static uint8_t workers, miners, cutters, walkers, builders;
static uint8_t a_miner, a_cutter;

// The idle become the crew of the next order.
static void count_workers(void) {
    slice_work += WORK_CENSUS;
    workers = miners = cutters = walkers = builders = command_order.unit_count = 0;
    a_miner = a_cutter = NO_PIECE;
    for (unit = staff.first_unit; unit != staff.end_unit; ++unit) {
        if (command.pieces.kind[unit] != UNIT_WORKER) {
            continue;
        }
        ++workers;
        job = command.units.job[unit];
        if (job == JOB_GUARD) {
            command_order.units[command_order.unit_count] = unit;
            ++command_order.unit_count;
        } else if (job == JOB_MOVE) {
            ++walkers;
        } else if (job == JOB_BUILD) {
            ++builders;
        } else if (job < JOB_HARVEST) {
            continue;
        } else if (command.units.target[unit] == NO_PIECE) {
            ++cutters;
            a_cutter = unit;
        } else {
            ++miners;
            if (job != JOB_MINE) {
                a_miner = unit;
            }
        }
    }
}

uint8_t spare_worker(void) {
    count_workers();
    if (command_order.unit_count) {
        return command_order.units[0];
    }
    return a_miner != NO_PIECE && miners > cutters ? a_miner : a_cutter;
}

// It learns as a player does, from the refusals: a place must be seen before it can be worked.
static uint8_t send_to_gather(void) {
    static uint8_t refusal;

    refusal = order_at_focus(ORDER_HARVEST);
    if (refusal == REFUSAL_NO_RESOURCE) {
        focus.x = MIDDLE_OF(command_order.x);
        focus.y = MIDDLE_OF(command_order.y);
        if (!has_seen_focus(staff.side)) {
            order_at_focus(ORDER_MOVE);
            return GONE_TO_LOOK;
        }
    }
    return refusal;
}

static void send_miners(void) {
    focus_on(MIND.mine);
    if (send_to_gather() == REFUSAL_MINE_SPENT) {
        put_on_roll(&MIND.spent_mines, MIND.mine & (MAX_MINES - 1));
        MIND.mine = 0;
        MIND.concerns |= SEEK_MINE;
    }
}

// Gold comes first, unless there is none to be had or the wood is all but gone.
static uint8_t wants_cutter(void) {
    if (!MIND.mine) {
        return command_order.unit_count && staff.numbers->cutters && !can_spend(0, UINT8_MAX);
    }
    if (can_spend(0, WOOD_ENOUGH)) {
        return 0;
    }
    if (can_spend(GOLD_PLENTY, 0)) {
        return cutters / 2 < staff.numbers->cutters;
    }
    if (cutters >= staff.numbers->cutters) {
        return 0;
    }
    return miners >= staff.numbers->miners || miners > MINERS_PER_CUTTER * (cutters + 1) ||
           (miners > 1 && !cutters && !can_spend(0, WOOD_SHORT));
}

static uint8_t send_cutter(void) {
    if (!MIND.grove_x) {
        if (MIND.grove_y != NO_GROVE) {
            MIND.concerns |= SEEK_GROVE;
        }
        return 0;
    }
    unit = command_order.unit_count ? command_order.units[0] : a_miner;
    if (unit == NO_PIECE || walkers) {
        return 0;
    }
    call_unit(unit);
    focus.x = MIND.grove_x;
    focus.y = MIND.grove_y;
    if (send_to_gather() != GONE_TO_LOOK) {
        MIND.grove_x = 0;
    }
    return 1;
}

static uint8_t wants_worker(void) {
    static uint8_t queue;

    queue = command.buildings.queue[SLOT_OF(staff.keep)];
    if (queue) {
        ++workers;
    }
    if (MIND.mine) {
        return queue <= QUEUE_ENTRY_MASK &&
               workers < staff.numbers->cutters + staff.numbers->miners;
    }
    return workers < staff.numbers->cutters && (!workers || can_spend(GOLD_TO_SPARE, 0));
}

uint8_t share_out_work(void) {
    if (MIND.concerns & SEEK_MINE && !MIND.mine && COMMAND_SECONDS < SECONDS_PER_LULL) {
        return NOTHING_TO_DO;
    }
    count_workers();
    if (wants_cutter() && send_cutter()) {
        return MORE_TO_DO;
    }
    if (!command_order.unit_count && cutters && COMMAND_WOOD(staff.side) > WOOD_PLENTY) {
        call_unit(a_cutter);
    }
    if (command_order.unit_count && MIND.mine && staff.numbers->miners) {
        send_miners();
    } else if (wants_worker()) {
        order_training(UNIT_WORKER);
    } else if (!builders && a_miner != NO_PIECE &&
               command.pieces.health[staff.keep] < command_buildings[BUILDING_KEEP].health) {
        call_unit(a_miner);
        order_on_piece(ORDER_REPAIR, staff.keep);
    }
    return DONE;
}

// A worker that has died, or found no way there, has given the job back.
uint8_t watch_site(void) {
    if (!MIND.site) {
        return NOTHING_TO_DO;
    }
    if (!command.pieces.kind[MIND.site] ||
        command.buildings.stage[SLOT_OF(MIND.site)] == STAGE_FINISHED) {
        MIND.site = 0;
        return NOTHING_TO_DO;
    }
    unit = spare_worker();
    if (builders || unit == NO_PIECE) {
        return DONE;
    }
    call_unit(unit);
    note_setback(MIND.site);
    order_on_piece(MIND.setbacks < SETBACKS_TO_LEAVE ? ORDER_BUILD : ORDER_CANCEL, MIND.site);
    return DONE;
}

// Nothing grows near a unit. With no bamboo left, the idle wait on each side of the Keep in turn.
uint8_t let_bamboo_grow(void) {
    if (MIND.grove_y != NO_GROVE || can_spend(0, WOOD_FOR_ANYTHING)) {
        return NOTHING_TO_DO;
    }
    if (roll() & 1) {
        count_workers();
    } else {
        call_soldiers(0);
    }
    if (focus_before(staff.keep, command.clock.seconds_low / (256 / SIDE_DIRECTIONS),
                     FALLOW_CELLS)) {
        order_at_focus(ORDER_ADVANCE);
    }
    return DONE;
}
