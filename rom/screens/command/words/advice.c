#include "screens/command/words/advice.h"

#include "screens/command/events.h"
#include "screens/command/player.h"

#define SURVEY_PLACES 4 // in one call
#define ARMY_SIZE 8     // enough to march on the Keep

const char *advice;
uint8_t advice_piece;

static uint8_t place; // a unit, and a slot: the side's own buildings, then the mines
static uint8_t workers, harvesters, builders, soldiers;
static uint8_t worker, barracks, site, mine, mine_distance;

static void count_unit(void) {
    if (command.pieces.kind[place] != UNIT_WORKER) {
        ++soldiers;
        return;
    }
    ++workers;
    worker = place;
    switch (command.units.job[place]) {
    case JOB_HARVEST:
    case JOB_MINE:
    case JOB_CUT:
        ++harvesters;
        break;
    case JOB_BUILD:
        ++builders;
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
        site = piece;
    } else if (command.pieces.kind[piece] == BUILDING_BARRACKS) {
        barracks = piece;
    } else if (place >= FIRST_MINE_SLOT && !command.outcome && command.pieces.health[piece]) {
        keep = command.sides.keep[OWN_SIDE];
        distance = half_gap(command.pieces.x[piece], command.pieces.x[keep]);
        distance += half_gap(command.pieces.y[piece], command.pieces.y[keep]);
        if (distance < mine_distance) {
            mine_distance = distance;
            mine = piece;
        }
    }
}

static uint8_t kinds; // that either player has selected
static uint8_t gold;  // up to 255

static uint8_t is_selected(uint8_t building) {
    return player.building == building || other_player.building == building;
}

static const char *get_a_worker(void) {
    if (workers) {
        advice_piece = worker;
        return harvesters ? "Point at a worker and press A"
                          : "Hold A and drag a box round your workers";
    }
    advice_piece = command.sides.keep[OWN_SIDE];
    return "You have no workers: pick your keep and train one";
}

static const char *get_a_barracks(void) {
    if (gold < command_buildings[BUILDING_BARRACKS].gold) {
        return "Workers dig inside the mine. Save up for a barracks";
    }
    if (!(kinds & KIND_BIT_WORKER)) {
        return get_a_worker();
    }
    if (COMMAND_WOOD(OWN_SIDE) < command_buildings[BUILDING_BARRACKS].wood) {
        return "A barracks needs wood: point at bamboo and press B";
    }
    return "Press Select and build a barracks";
}

static const char *get_an_army(void) {
    if (command.sides.population[OWN_SIDE] >= command.sides.housing[OWN_SIDE]) {
        return "For more men, pick a worker and build a house";
    }
    if (is_selected(barracks)) {
        return "Press Select and train soldiers. Eight make an army";
    }
    advice_piece = barracks;
    return "To train soldiers, point at the barracks and press A";
}

static const char *next_step(void) {
    if (command.outcome) {
        return command.outcome == COMMAND_WON ? "The enemy keep has fallen. The land is yours!"
                                              : "Your keep has fallen";
    }
    if (alarm_raised) {
        advice_piece = alarm_piece;
        return "You are under attack! Hold Select and press Up";
    }
    if (player.mode == MODE_PLACE || other_player.mode == MODE_PLACE) {
        return "Find ground where the corners turn green, and press A";
    }
    if (soldiers >= ARMY_SIZE / 2 && (kinds & ~KIND_BIT_WORKER)) {
        advice_piece = command.sides.keep[ENEMY_SIDE];
        return "Follow the arrow, point at the enemy keep and press B";
    }
    if (soldiers >= ARMY_SIZE) {
        return "Hold Select and press Right to call up your army";
    }
    if ((!harvesters && mine != NO_PIECE) || (site != NO_PIECE && !builders)) {
        if (!builders && !(kinds & KIND_BIT_WORKER)) {
            return get_a_worker();
        }
        if (!builders && site != NO_PIECE) {
            advice_piece = site;
            return "Nobody is building: point at the site and press B";
        }
        if (!builders) {
            advice_piece = mine;
            return "Point at the gold mine and press B";
        }
    }
    if (barracks != NO_PIECE) {
        return get_an_army();
    }
    if (site != NO_PIECE) {
        return "While it is built, your keep can train more workers";
    }
    return get_a_barracks();
}

static void begin_survey(void) {
    place = 0;
    workers = harvesters = builders = soldiers = 0;
    barracks = site = mine = NO_PIECE;
    mine_distance = UINT8_MAX;
}

void advice_survey(void) {
    if (place == UNITS_PER_SIDE) {
        kinds = player.unit_kinds | other_player.unit_kinds;
        gold = command.sides.gold_high[OWN_SIDE] ? UINT8_MAX : command.sides.gold_low[OWN_SIDE];
        advice_piece = NO_PIECE;
        advice = next_step();
        begin_survey();
        return;
    }
    do {
        if (command.pieces.kind[place]) {
            count_unit();
        }
        if (BUILDING_KIND(place)) {
            count_building();
        }
        ++place;
    } while (place & (SURVEY_PLACES - 1));
}

void advice_open(void) {
    begin_survey();
    do {
        advice_survey();
    } while (place);
}
