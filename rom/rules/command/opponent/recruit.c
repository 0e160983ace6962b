// What a barracks, an arsenal or a shrine trains. They agree on the next recruit, so that cheap
// soldiers do not eat up the gold that a dear one is waiting for.
#include "rules/command/opponent/duties.h"

#define RICH 350
#define WORK_CENSUS 70
#define COMMON_SOLDIERS 4 // from the spearman to the tank
#define COUNTER_ODDS 4    // all but one in this many recruits answer its bane

// By UnitKind: the kind that beats it.
static const uint8_t COUNTERS[UNIT_KINDS] = {0,          0, UNIT_TANK, UNIT_SPEARMAN, UNIT_RIFLEMAN,
                                             UNIT_CANNON};

static uint8_t soldiers, mystics, centipedes, kind;

static void count_army(void) {
    static uint8_t unit, group, garrison;

    slice_work += WORK_CENSUS;
    soldiers = mystics = centipedes = 0;
    unit = staff.first_unit;
    for (group = 0; group < ROLL_BYTES; ++group) {
        garrison = MIND.garrison[group];
        do {
            kind = command.pieces.kind[unit];
            if (kind == UNIT_CENTIPEDE) {
                ++centipedes;
            } else if (kind > UNIT_WORKER && !(garrison & 1)) {
                ++soldiers;
                if (kind == UNIT_MYSTIC) {
                    ++mystics;
                }
            }
            garrison >>= 1;
        } while (++unit & 7);
    }
}

static uint8_t can_train(uint8_t any_kind) {
    return is_on_roll(&MIND.trainable, any_kind) && can_spend(0, command_units[any_kind].wood);
}

static uint8_t trains_here(uint8_t any_kind) {
    static const BuildingInfo *info;

    info = &command_buildings[command.pieces.kind[staff.building]];
    return (uint8_t)(any_kind - info->first_trained) < info->trained_kinds;
}

// Returns UNIT_NONE if the draw cannot be trained.
static uint8_t draw_soldier(void) {
    kind = COUNTERS[MIND.bane];
    if (!MIND.bane_lead || !can_train(kind) || !(roll() & (COUNTER_ODDS - 1))) {
        roll();
        kind = UNIT_SPEARMAN + (roll() & (COMMON_SOLDIERS - 1));
        if (!can_train(kind)) {
            kind =
                (uint8_t)(UNIT_SPEARMAN + ((kind - UNIT_SPEARMAN) ^ 2)); // the other house's like
        }
    }
    return can_train(kind) ? kind : UNIT_NONE;
}

static uint8_t next_recruit(void) {
    if ((MIND.concerns & CUT_OFF) && centipedes < staff.numbers->centipedes) {
        if (centipedes * CENTIPEDE_SEATS <= soldiers && can_train(UNIT_CENTIPEDE)) {
            return UNIT_CENTIPEDE;
        }
        if (command.sides.population[staff.side] >= UNITS_PER_SIDE - 1) {
            return UNIT_NONE;
        }
    }
    if (soldiers >= staff.numbers->army) {
        return UNIT_NONE;
    }
    if ((MIND.concerns & CUT_OFF) && !centipedes && staff.numbers->centipedes) {
        return UNIT_SPEARMAN; // who takes none of the centipede's wood
    }
    if (mystics < staff.numbers->mystics && can_train(UNIT_MYSTIC) &&
        !command.buildings.queue[SLOT_OF(staff.building)] && trains_here(UNIT_MYSTIC)) {
        return UNIT_MYSTIC;
    }
    if (!can_train(MIND.wish) || COMMAND_GOLD(staff.side) >= RICH) {
        MIND.wish = draw_soldier();
    }
    return MIND.wish;
}

// The Keep's next building comes first, once there are soldiers enough to guard it. With no mine, a
// pump always does, or the last gold would go on a spearman.
static uint8_t gold_put_by(void) {
    static const BuildingInfo *info;

    info = &command_buildings[MIND.job];
    return (soldiers >= staff.numbers->wave / 2 && can_spend(0, info->wood)) ||
                   (!MIND.mine && MIND.job == BUILDING_OIL_PUMP)
               ? info->gold
               : 0;
}

uint8_t recruit(void) {
    if (command.buildings.queue[SLOT_OF(staff.building)] ||
        !can_spend(command_units[UNIT_SPEARMAN].gold, 0)) {
        return NOTHING_TO_DO;
    }
    count_army();
    kind = next_recruit();
    if (trains_here(kind) && can_spend((uint16_t)(command_units[kind].gold + gold_put_by()), 0) &&
        order_training(kind) == ORDER_ACCEPTED) {
        MIND.wish = UNIT_NONE;
    }
    return DONE;
}

uint8_t set_rally(void) {
    if (command.buildings.rally_x[SLOT_OF(staff.building)] != NO_RALLY) {
        return NOTHING_TO_DO;
    }
    focus_on_muster();
    command_order.piece = staff.building;
    command_order.unit_count = 0;
    order_at_focus(ORDER_RALLY);
    return DONE;
}
