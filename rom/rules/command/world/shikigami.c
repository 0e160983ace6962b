#include "rules/command/world/shikigami.h"

#include "rules/command/world/core.h"

#define LOOKS_A_TURN 4

static uint8_t side, site, turns_left;

static uint8_t is_unfinished(void) {
    return command.pieces.kind[site] && command.buildings.stage[SLOT_OF(site)] < STAGE_FINISHED;
}

static uint8_t has_builder(void) {
    static uint8_t unit;

    slice_work += WORK_UPHEAVAL;
    unit = FIRST_UNIT(side);
    do {
        if (command.units.target[unit] == site && command.units.job[unit] == JOB_BUILD &&
            command.pieces.kind[unit]) {
            return 1;
        }
    } while (++unit & (UNITS_PER_SIDE - 1));
    return 0;
}

static void look_for_work(void) {
    static uint8_t looks;

    for (looks = LOOKS_A_TURN; looks; --looks) {
        if (is_unfinished()) {
            if (!has_builder()) {
                command.shikigami.errand[side] = SHIKIGAMI_FETCHING;
                turns_left = SHIKIGAMI_FETCH_TURNS;
                return;
            }
            looks = 1; // one is work enough
        }
        if ((++site & (SECOND_SIDE_BIT - 1)) == BUILDINGS_PER_SIDE) {
            site -= BUILDINGS_PER_SIDE;
        }
    }
}

static void teleport(uint8_t building) {
    act_as(building);
    report(COMMAND_EVENT_TELEPORT, 0);
}

static void fetch(void) {
    if (!is_unfinished()) {
        command.shikigami.errand[side] = SHIKIGAMI_DOCKED;
    } else if (!--turns_left) {
        command.shikigami.errand[side] = SHIKIGAMI_WORKING;
        turns_left = SHIKIGAMI_WORK_TURNS;
        teleport(site);
    }
}

static void work(void) {
    if (!turns_left || !is_unfinished()) {
        command.shikigami.errand[side] = SHIKIGAMI_DOCKED;
        teleport(command.sides.keep[side]);
    } else if (--turns_left & 1) {
        act_as(site);
        raise_building();
    }
}

void shikigami_turn(uint8_t owner) {
    side = owner;
    if (command.sides.keep[side] == NO_PIECE) {
        return;
    }
    site = command.shikigami.site[side];
    turns_left = command.shikigami.turns_left[side];
    switch (command.shikigami.errand[side]) {
    case SHIKIGAMI_DOCKED:
        look_for_work();
        break;
    case SHIKIGAMI_FETCHING:
        fetch();
        break;
    default:
        work();
    }
    command.shikigami.site[side] = site;
    command.shikigami.turns_left[side] = turns_left;
}
