#include "screens/command/words/advice.h"

#include "screens/command/events.h"
#include "screens/command/paint.h"
#include "screens/command/player.h"
#include "screens/command/sight.h"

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
        keep = command.sides.keep[player.side];
        distance = half_gap(command.pieces.x[piece], command.pieces.x[keep]);
        distance += half_gap(command.pieces.y[piece], command.pieces.y[keep]);
        paint_x = command.pieces.x[piece];
        paint_y = command.pieces.y[piece];
        if (distance < mine_distance && has_been_seen()) {
            mine_distance = distance;
            mine = piece;
        }
    }
}

static uint8_t gold; // up to 255

static const char *get_a_worker(void) {
    if (workers) {
        advice_piece = worker;
        return harvesters ? "Point at a worker and press A"
                          : "Hold A and drag a box round your workers";
    }
    advice_piece = command.sides.keep[player.side];
    return "You have no workers: pick your keep and train one";
}

static const char *get_a_barracks(void) {
    if (gold < command_buildings[BUILDING_BARRACKS].gold) {
        return "Workers dig inside the mine. Save up for a barracks";
    }
    if (!(player.unit_kinds & KIND_BIT(UNIT_WORKER))) {
        return get_a_worker();
    }
    if (COMMAND_WOOD(player.side) < command_buildings[BUILDING_BARRACKS].wood) {
        return "A barracks needs wood: point at bamboo and press B";
    }
    return "Press Select and build a barracks";
}

static const char *get_an_army(void) {
    if (command.sides.population[player.side] >= command.sides.housing[player.side]) {
        return "For more men, pick a worker and build a house";
    }
    if (player.building == barracks) {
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
    if (match_paused) {
        return "Paused. Give your orders, then press Start";
    }
    if (player.mode == MODE_AIM) {
        return "Aim the spell and press A. The mystic walks into range";
    }
    if (alarm_raised) {
        advice_piece = alarm_piece[player.side];
        return "You are under attack! Hold Select and press Up";
    }
    if (player.mode == MODE_PLACE) {
        return "Find ground where the corners turn green, and press A";
    }
    if (soldiers >= ARMY_SIZE / 2 && (player.unit_kinds & ~KIND_BIT(UNIT_WORKER))) {
        advice_piece = command.sides.keep[player.side ^ 1];
        return "Follow the arrow, point at the enemy keep and press B";
    }
    if (soldiers >= ARMY_SIZE) {
        return "Hold Select and press Right to call up your army";
    }
    if (!harvesters && !builders && mine != NO_PIECE) {
        if (!(player.unit_kinds & KIND_BIT(UNIT_WORKER))) {
            return get_a_worker();
        }
        advice_piece = mine;
        return "Point at the gold mine and press B";
    }
    if (barracks != NO_PIECE) {
        return get_an_army();
    }
    if (site != NO_PIECE && !builders) {
        return "Your paper shikigami builds slowly. Workers are faster";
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
        gold =
            command.sides.gold_high[player.side] ? UINT8_MAX : command.sides.gold_low[player.side];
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
    advice_piece = NO_PIECE;
    if (seating != SEATS_ALONE) {
        return;
    }
    begin_survey();
    do {
        advice_survey();
    } while (place);
}
