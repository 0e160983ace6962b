// What Frontier does with the slices that fog and an opponent would have, and with any time left.
#include "rules/frontier/blast.h"
#include "rules/frontier/camp.h"
#include "rules/frontier/expedition.h"
#include "rules/frontier/flags.h"
#include "rules/frontier/land/chunks.h"
#include "rules/frontier/land/ripple.h"
#include "rules/frontier/men.h"
#include "rules/frontier/monument.h"
#include "rules/frontier/things.h"
#include "rules/frontier/window.h"

#define WORK_CALL 8
#define RESTS_AFTER_OVERRUN 2
#define LITTLE_WORK 56

static uint8_t work_before;

// The land stays as it is while the window moves, until the new band is whole.
static uint8_t step(void) {
    if (FRONTIER.blast.x) {
        blast_step();
        return 1;
    }
    return WINDOW.phase == WINDOW_STILL ? ripple_step() : window_step();
}

static void work(void) {
    spend(WORK_CALL);
    do {
        FRONTIER.has_work = step();
    } while (FRONTIER.has_work && slice_work < SLICE_BUDGET - WORK_DEED);
    if (slice_work == 2 * SLICE_BUDGET) {
        FRONTIER.rest = RESTS_AFTER_OVERRUN;
    }
}

// A slice carries over only so much of an overrun. The rest is paid by leaving later ones idle.
void frontier_work(void) {
    if (FRONTIER.rest) {
        --FRONTIER.rest;
        slice_work = SLICE_BUDGET;
    } else {
        work();
    }
}

// Whether the slice has done little since it came here, whatever the last one left it to pay.
static uint8_t has_time(void) {
    return (uint8_t)(slice_work - work_before) < LITTLE_WORK;
}

// A battle may leave no time over, so both this and the next take a step of the work.
void frontier_tick(void) {
    work_before = slice_work;
    if (command.outcome != COMMAND_PLAYING) {
        if (EXPEDITION.status == EXPEDITION_LIVE) {
            expedition_lose();
        }
        return;
    }
    command.sides.housing[0] = UNITS_PER_SIDE; // there are no houses
    ripple_tick();
    FRONTIER.has_work = 1;
    flags_tick();
    if (command.sides.population[1] && WINDOW.phase == WINDOW_STILL) {
        try_laid_mines();
    }
    if (has_time()) {
        work();
    }
}

static void mend_keep(void) {
    static uint8_t *health;

    health = command.sides.keep[0] == NO_PIECE ? &EXPEDITION.keep_health
                                               : command.pieces.health + command.sides.keep[0];
    *health = *health < command_buildings[BUILDING_KEEP].health - KEEP_MENDING
                  ? (uint8_t)(*health + KEEP_MENDING)
                  : command_buildings[BUILDING_KEEP].health;
}

static void audit_next(void) {
    if (++COLONY.next_audit >= LEDGER.things) {
        COLONY.next_audit = 0;
    }
    if (LEDGER.things) {
        audit_thing(COLONY.next_audit);
    }
}

static void keep_ledger(void) {
    static uint8_t part;

    part = (command.tick >> 2) & 3;
    if (part < EXPEDITION_PARTS) {
        expedition_note(part);
    } else {
        count_men();
        tents_turn();
        camp_turn();
        mend_keep();
    }
}

// Each comes round every four ticks.
static void do_chore(void) {
    switch (command.tick & 3) {
    case 0:
        raise_monument(1);
        if (has_time()) {
            aim_marker();
        }
        break;
    case 1:
        bring_in_a_man();
        seek_gate();
        cut_road();
        break;
    case 2:
        keep_ledger();
        break;
    default:
        save_a_chunk();
    }
}

void frontier_think(void) {
    work_before = slice_work;
    if (WINDOW.phase == WINDOW_READY) {
        if (put_units_to_sleep()) { // who have come near the band since
            WINDOW.phase = WINDOW_CLEARING;
        }
    } else if (WINDOW.phase == WINDOW_STILL) {
        camp_tick();
        if (CAMP.phase != CAMP_FALLING && !command.outcome && has_time()) {
            do_chore();
            rescue(command.tick & (MAX_UNITS - 1));
        }
        if (has_time()) {
            audit_next();
        }
    }
    if ((command.tick & 1) && has_time()) {
        raise_a_site();
    }
    if (has_time()) {
        work();
    }
}
