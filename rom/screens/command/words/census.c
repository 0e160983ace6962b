#include "screens/command/words/census.h"

#include "rules/command/sun/sun.h"
#include "screens/command/paint.h"
#include "screens/command/player.h"
#include "screens/command/sight.h"

#define PLACES_A_PART (UNITS_PER_SIDE / CENSUS_PARTS)

Census census;

static uint8_t place; // a unit, and a slot: the side's own buildings, then the mines
static uint8_t mine_distance;

static uint8_t is_attacking(void) {
    return (uint8_t)(command.units.job[place] - JOB_ADVANCE) <= JOB_BREACH - JOB_ADVANCE ||
           (command.units.flags[place] & UNIT_BUSY);
}

static void count_unit(void) {
    if (command.pieces.kind[place] != UNIT_WORKER) {
        ++census.soldiers;
        if (census.attacker == NO_PIECE && is_attacking()) {
            census.attacker = place;
        }
        return;
    }
    ++census.workers;
    census.worker = place;
    switch (command.units.job[place]) {
    case JOB_HARVEST:
        if (command.units.target[place] == NO_PIECE) {
            ++census.cutters;
        } else {
            ++census.miners;
        }
        break;
    case JOB_MINE:
        ++census.miners;
        break;
    case JOB_CUT:
        ++census.cutters;
        break;
    case JOB_BUILD:
        ++census.builders;
        break;
    }
}

static uint8_t half_gap(uint8_t one, uint8_t other) {
    return (uint8_t)(one < other ? other - one : one - other) / 2;
}

static void count_building(void) {
    static uint8_t piece, keep, distance;
    piece = BUILDING_PIECE(place);
    if (command.buildings.stage[place] < STAGE_FINISHED) {
        census.site = piece;
    } else if (command.pieces.kind[piece] == BUILDING_BARRACKS) {
        census.barracks = piece;
    } else if (LACKS_POWER(place) && place < FIRST_MINE_SLOT &&
               command.pieces.kind[piece] != BUILDING_LAMP) {
        census.unpowered = piece;
    } else if (place >= FIRST_MINE_SLOT && !command.outcome && command.pieces.health[piece]) {
        keep = command.sides.keep[0];
        distance = half_gap(command.pieces.x[piece], command.pieces.x[keep]);
        distance += half_gap(command.pieces.y[piece], command.pieces.y[keep]);
        paint_x = command.pieces.x[piece];
        paint_y = command.pieces.y[piece];
        if (distance < mine_distance && has_been_seen()) {
            mine_distance = distance;
            census.mine = piece;
        }
    }
}

void census_take(uint8_t part) {
    if (!part) {
        place = 0;
        census.workers = census.miners = census.cutters = census.builders = census.soldiers = 0;
        census.worker = census.barracks = census.site = census.mine = census.unpowered = NO_PIECE;
        census.attacker = NO_PIECE;
        mine_distance = UINT8_MAX;
    }
    do {
        if (command.pieces.kind[place]) {
            count_unit();
        }
        if (BUILDING_KIND(place)) {
            count_building();
        }
        ++place;
    } while (place & (PLACES_A_PART - 1));
}
