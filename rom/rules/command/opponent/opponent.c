// The buildings take turns, and each goes through the duties of its kind.
#include "rules/command/opponent/opponent.h"

#include "rules/command/opponent/duties.h"

#include <string.h>

#define WORK_THINK 16
#define HASTE 4 // of the first wave, if it begins with more soldiers than it would keep
#define SLOTS_A_STEP 6
#define LULLS_BETWEEN_SURVEYS 16 // a power of two

typedef uint8_t (*Duty)(void);

static const Duty NO_DUTIES[] = {0};
static const Duty KEEP_DUTIES[] = {
    begin_survey,        watch_site, share_out_work,  choose_job, seek_site,
    place_site,          defend,     press_on,        ferry,      cast_spell,
    send_wave_from_keep, watch_knot, let_bamboo_grow, 0};
static const Duty WAR_HOUSE_DUTIES[] = {defend, set_rally, recruit, send_scouts, send_wave, 0};
static const Duty POWERED_ARSENAL_DUTIES[] = {defend,  set_rally,   wire_up,   watch_tank,
                                              recruit, send_scouts, send_wave, 0};
static const Duty GRID_DUTIES[] = {wire_up, 0};
static const Duty SHRINE_DUTIES[] = {recruit, cast_spell, 0};

static const Duty *duties_of_building(void) {
    static uint8_t slot;

    slot = staff.first_unit + MIND.slot;
    staff.building = BUILDING_PIECE(slot);
    if (staff.building == staff.keep) {
        return KEEP_DUTIES;
    }
    if (command.buildings.stage[slot] != STAGE_FINISHED) {
        return NO_DUTIES;
    }
    switch (BUILDING_KIND(slot)) {
    case BUILDING_BARRACKS:
        return WAR_HOUSE_DUTIES;
    case BUILDING_ARSENAL:
        return HAS_POWER ? POWERED_ARSENAL_DUTIES : WAR_HOUSE_DUTIES;
    case BUILDING_TURRET:
    case BUILDING_MIRROR:
    case BUILDING_STEAM_PLANT:
    case BUILDING_BATTERY:
    case BUILDING_LAMP:
        return HAS_POWER ? GRID_DUTIES : NO_DUTIES;
    case BUILDING_SHRINE:
        return SHRINE_DUTIES;
    default:
        return NO_DUTIES;
    }
}

static void take_step(void) {
    static const Duty *duties;
    static uint8_t slots, result;

    for (slots = SLOTS_A_STEP; slots; --slots) {
        duties = duties_of_building();
        if (duties == NO_DUTIES) {
            MIND.duty = 0; // it may have fallen in the middle of them
        }
        while (duties[MIND.duty]) {
            result = duties[MIND.duty]();
            if (result != MORE_TO_DO) {
                ++MIND.duty;
            }
            if (result != NOTHING_TO_DO) {
                return;
            }
        }
        MIND.duty = 0;
        if (++MIND.slot == BUILDINGS_PER_SIDE) {
            MIND.slot = 0;
            MIND.war_houses = 0;
        }
    }
}

static void wake(void) {
    static uint8_t index;
    static uint16_t wait;

    MIND.concerns = SEEK_MINE | SEEK_ROAD;
    restart_spiral();
    MIND.scouting = staff.numbers->scouting;
    wait = unevenly(staff.numbers->first_wave);
    if (staff.numbers->holds_posts) {
        memset(MIND.garrison, UINT8_MAX, ROLL_BYTES);
    } else if (call_soldiers(0) > staff.numbers->army) {
        wait /= HASTE;
    }
    for (index = 0; index < WAR_HOUSES; ++index) {
        MIND.cooldown[index] = wait < UINT8_MAX ? (uint8_t)wait : UINT8_MAX;
        wait += staff.numbers->cooldown / 3u;
    }
}

// Bamboo falls and grows, so what could not be reached is worth another look now and then.
static void pass_lull(void) {
    static uint8_t index;

    for (index = 0; index < WAR_HOUSES; ++index) {
        if (MIND.cooldown[index]) {
            --MIND.cooldown[index];
        }
    }
    if (MIND.scouting > 1) {
        --MIND.scouting;
    }
    if (command.clock.seconds_low & (LULLS_BETWEEN_SURVEYS * SECONDS_PER_LULL - 1)) {
        return;
    }
    if (HAS_POWER) {
        POWER.has_no_vent[staff.side] = 0;
    }
    MIND.grove_y = 0;
    MIND.grove_x = 0;
    if (!MIND.mine) {
        MIND.concerns |= SEEK_MINE;
    }
    if (MIND.concerns & CUT_OFF) {
        MIND.concerns |= SEEK_ROAD;
    }
}

static void think(uint8_t side) {
    if (!command.scenario.skill[side] || command.sides.keep[0] == NO_PIECE ||
        command.sides.keep[1] == NO_PIECE) {
        return;
    }
    slice_work = WORK_THINK;
    summon_staff(side);
    if (command.clock.ticks == 1 && !(command.clock.seconds_low & (SECONDS_PER_LULL - 1))) {
        if (COMMAND_SECONDS) {
            pass_lull();
        } else {
            wake();
        }
    }
    read_news();
    if (MIND.rest) {
        --MIND.rest;
    } else {
        MIND.rest = staff.numbers->pause;
        take_step();
    }
    dismiss_staff();
}

// Two computers take turns to go first.
void opponent_think(void) {
    think((command.tick >> 1) & 1);
    think(!(command.tick & 2));
}
