#include "screens/command/words/counsel.h"

#include "rules/command/sun/sun.h"
#include "screens/command/paint.h"
#include "screens/command/player.h"
#include "screens/command/words/arrow.h"
#include "screens/command/words/census.h"
#include "screens/tour/tour.h"

// An opponent that builds must be met with more than a garrison is.
#define ARMY_FOR_GARRISON 8
#define ARMY_FOR_OPPONENT 12
#define ARMY_ON_TOUR 1 // where there is no time to raise another
#define WORKERS_FOR_OPPONENT 7
#define HAS_OPPONENT (command.scenario.skill[1] != SKILL_IDLE)

#define HAS_PICKED_WORKERS (player.unit_kinds & KIND_BIT(UNIT_WORKER))
#define HAS_PICKED_SOLDIERS (player.unit_kinds & ~KIND_BIT(UNIT_WORKER))

const char *counsel_a_worker(void) {
    if (census.workers) {
        arrow_piece = census.worker;
        return census.miners || census.cutters ? "Point at a worker and press A"
                                               : "Hold A and drag a box round your workers";
    }
    arrow_piece = command.sides.keep[0];
    return "You have no workers: pick your keep and train one";
}

// Those in training count, since nothing else is trained before there is a barracks.
static uint8_t wants_workers(void) {
    return HAS_OPPONENT &&
           (uint8_t)(command.sides.population[0] - census.soldiers) < WORKERS_FOR_OPPONENT;
}

static const char *get_more_workers(void) {
    if (player.building != command.sides.keep[0]) {
        arrow_piece = command.sides.keep[0];
        return "The enemy is growing. Pick your keep, to train workers";
    }
    if (command.buildings.rally_x[SLOT_OF(player.building)] == NO_RALLY &&
        census.mine != NO_PIECE) {
        arrow_piece = census.mine;
        return "Press B on the mine, and new workers will go there";
    }
    return "Press Select and train workers, until you have seven";
}

static const char *get_a_barracks(void) {
    if (COMMAND_GOLD(0) < command_buildings[BUILDING_BARRACKS].gold) {
        return "Workers dig inside the mine. Save up for a barracks";
    }
    if (!HAS_PICKED_WORKERS) {
        return counsel_a_worker();
    }
    if (COMMAND_WOOD(0) < command_buildings[BUILDING_BARRACKS].wood) {
        return "A barracks needs wood: point at bamboo and press B";
    }
    return "Press Select and build a barracks";
}

static const char *get_an_army(void) {
    if (command.sides.population[0] >= command.sides.housing[0]) {
        return COMMAND_WOOD(0) < command_buildings[BUILDING_HOUSE].wood
                   ? "More men need a house, and that needs wood: cut bamboo"
                   : "For more men, pick a worker and build a house";
    }
    if (player.building == census.barracks) {
        return HAS_OPPONENT ? "Press Select and train soldiers. March with twelve"
                            : "Press Select and train soldiers. Eight make an army";
    }
    if (HAS_OPPONENT && HAS_PICKED_SOLDIERS) {
        return "The enemy attacks in waves. Stay home while you are few";
    }
    arrow_piece = census.barracks;
    return "To train soldiers, point at the barracks and press A";
}

const char *counsel_power(void) {
    arrow_piece = census.unpowered;
    if (POWER.main_grid[0] == NO_GRID) {
        return census.site != NO_PIECE && command.pieces.kind[census.site] == BUILDING_MIRROR
                   ? "This has no power. A cable will join it to the new mirror"
                   : "This has no power. Pick a worker and build a sun mirror";
    }
    if ((POWER.grid[SLOT_OF(arrow_piece)] & GRID_MASK) == NO_GRID) {
        return IS_LAYING_CABLE ? "Hold A and draw the cable from this to a sun mirror"
                               : "This has no power. Press Select and build a cable to it";
    }
    if (IS_LAYING_CABLE) {
        return "It is joined to a grid. B puts the cable away";
    }
    return IS_NIGHT ? "Mirrors sleep by night. Batteries keep the day's power"
                    : "This grid is short of power. Join another mirror to it";
}

// Only when it is out of view, as the arrow would cover four of the fighters.
static void point_to_fight(void) {
    if ((uint8_t)(command.pieces.x[census.attacker] - player.camera_x) >= VIEW_PACES ||
        (uint8_t)(command.pieces.y[census.attacker] - player.camera_y) >= view_spans[1]) {
        arrow_piece = census.attacker;
    }
}

const char *counsel_next_move(void) {
    const uint8_t army = tour_stop      ? ARMY_ON_TOUR
                         : HAS_OPPONENT ? ARMY_FOR_OPPONENT
                                        : ARMY_FOR_GARRISON;
    if (player.mode == MODE_PLACE) {
        return "Find ground where the corners turn green, and press A";
    }
    // An army that has set out is not called home for a few losses.
    if (HAS_PICKED_SOLDIERS && (uint8_t)(census.soldiers + ARMY_FOR_GARRISON / 2) >= army) {
        if (census.attacker != NO_PIECE) {
            point_to_fight();
            return "Your army fights all that it meets. B sends it elsewhere";
        }
        arrow_piece = command.sides.keep[1];
        return "Follow the arrow, point at the enemy keep and press B";
    }
    if (census.soldiers >= army) {
        return "Hold Select and press Right to call up your army";
    }
    if (!census.miners && !census.cutters && !census.builders && census.mine != NO_PIECE) {
        if (!HAS_PICKED_WORKERS) {
            return counsel_a_worker();
        }
        arrow_piece = census.mine;
        return "Point at the gold mine and press B";
    }
    if (census.barracks != NO_PIECE) {
        return get_an_army();
    }
    if (census.site != NO_PIECE) {
        return census.builders ? "While it is built, your keep can train more workers"
                               : "A paper spirit builds it slowly. Send a worker with B";
    }
    return wants_workers() ? get_more_workers() : get_a_barracks();
}
