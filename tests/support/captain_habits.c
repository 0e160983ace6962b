// Each habit gives at most one order, and says whether it did.
#include "support/captain_habits.h"

#include "rules/command/map.h"
#include "support/captain_hands.h"

#include <limits.h>

enum {
    GLANCE_TICKS = SECONDS / 2,
    SPARE_ROOM = 2,
    HOME = 7, // cells from the Keep
    MOST_RUNS = 8,
};

typedef struct {
    int miners[MAX_MINES], cutters;
    int wanted[UNIT_KINDS];
    bool repairs, guards, walls, rescues;
    Cell post, first_wall, last_wall;
    Cell run_firsts[MOST_RUNS], run_lasts[MOST_RUNS]; // of cable
    int runs;
    BuildingKind saving_for;
} Habits;

static Habits habits;

// By its mine, or NO_PIECE for bamboo.
static int gatherers(int source) {
    int count = 0;
    for (int unit = 0; unit < UNITS_PER_SIDE; unit++) {
        const int job = command.units.job[unit];
        count += is_a(unit, UNIT_WORKER) && command.units.target[unit] == source &&
                 (job == JOB_HARVEST || job == JOB_MINE || job == JOB_CUT);
    }
    return count;
}

static Cell nearest_bamboo(void) {
    Cell nearest = {0};
    int least = INT_MAX;
    for (int y = 0; y < command.level.height; y++) {
        for (int x = 0; x < command.level.width; x++) {
            if (IS_BAMBOO(cell_at(x, y)) && cells_from(command.sides.keep[US], x, y) < least &&
                (is_open(x - 1, y) || is_open(x + 1, y) || is_open(x, y - 1) ||
                 is_open(x, y + 1))) {
                least = cells_from(command.sides.keep[US], x, y);
                nearest = AT(x, y);
            }
        }
    }
    return nearest;
}

// How many more workers are wanted at the neediest place, and where it is.
static int vacancies(Cell *place) {
    int miners = 0, short_by = 0;
    for (int mine = MAX_MINES; mine--;) {
        const int piece = FIRST_MINE + mine, there = gatherers(piece);
        miners += there;
        if (HEALTH(piece) && there < habits.miners[mine]) {
            short_by = habits.miners[mine] - there;
            *place = cell_of(piece);
        }
    }
    if (gatherers(NO_PIECE) < habits.cutters && (!short_by || miners > START_WORKERS)) {
        short_by = habits.cutters - gatherers(NO_PIECE);
        *place = nearest_bamboo();
    }
    return short_by;
}

static bool employ_the_idle(void) {
    Cell place = {0};
    const int wanted = vacancies(&place);
    pick_nobody();
    for (int unit = 0; unit < UNITS_PER_SIDE && picked.unit_count < wanted; unit++) {
        if (is_a(unit, UNIT_WORKER) && is_idle(unit)) {
            pick(unit);
        }
    }
    return wanted && (try_at(ORDER_HARVEST, place) || try_at(ORDER_MOVE, place));
}

static int queued(int slot, UnitKind kind) {
    const int entry = 1 + kind - command_buildings[BUILDING_KIND(slot)].first_trained;
    int count = 0;
    for (int queue = command.buildings.queue[slot]; queue; queue >>= QUEUE_ENTRY_BITS) {
        count += (queue & QUEUE_ENTRY_MASK) == entry;
    }
    return count;
}

static int lacking(UnitKind kind) {
    int count = habits.wanted[kind] - our_units(kind);
    if (kind == UNIT_WORKER) {
        count += habits.cutters;
        for (int mine = 0; mine < MAX_MINES; mine++) {
            count += HEALTH(FIRST_MINE + mine) ? habits.miners[mine] : 0;
        }
    }
    for (int slot = 0; slot < BUILDINGS_PER_SIDE; slot++) {
        count -= queued(slot, kind);
    }
    return count;
}

// Queues are kept short, so that gold goes where it is of use soonest.
static bool try_training(UnitKind kind) {
    const BuildingInfo *dearer = &command_buildings[habits.saving_for];
    if (lacking(kind) <= 0 || COMMAND_GOLD(US) < dearer->gold + command_units[kind].gold) {
        return false;
    }
    for (int slot = 0; slot < BUILDINGS_PER_SIDE; slot++) {
        if (command.buildings.queue[slot] <= QUEUE_ENTRY_MASK &&
            try_order(ORDER_TRAIN, kind, BUILDING_PIECE(slot), AT(0, 0))) {
            return true;
        }
    }
    return false;
}

static bool train(void) {
    if (try_training(UNIT_WORKER)) {
        return true;
    }
    for (int lack = UNITS_PER_SIDE; lack > 0; lack--) {
        for (UnitKind kind = UNIT_MYSTIC; kind > UNIT_WORKER; kind--) {
            if (habits.wanted[kind] && lacking(kind) == lack && try_training(kind)) {
                return true;
            }
        }
    }
    return false;
}

static bool make_room(void) {
    int room = -command.sides.population[US], lack = 0;
    for (int slot = 0; slot < BUILDINGS_PER_SIDE; slot++) {
        room += command_buildings[BUILDING_KIND(slot)].housing;
    }
    for (UnitKind kind = UNIT_WORKER; kind < UNIT_KINDS; kind++) {
        lack += MAX(lacking(kind), 0);
    }
    pick_nobody();
    return room <= SPARE_ROOM && room < lack &&
           room + command.sides.population[US] < UNITS_PER_SIDE &&
           try_site_near(BUILDING_HOUSE, cell_of(command.sides.keep[US]));
}

static bool is_tended(int piece) {
    for (int unit = 0; unit < UNITS_PER_SIDE; unit++) {
        if (is_a(unit, UNIT_WORKER) && command.units.job[unit] == JOB_BUILD &&
            command.units.target[unit] == piece) {
            return true;
        }
    }
    return false;
}

static bool repair(void) {
    for (int piece = BUILDING_PIECE(0); habits.repairs && piece < MAX_PIECES; piece++) {
        const int kind = command.pieces.kind[piece];
        if (kind && piece_side(piece) == US && !is_tended(piece) &&
            HEALTH(piece) < command_buildings[kind].health * 3 / 4) {
            pick_builder(cell_of(piece));
            if (try_on(ORDER_REPAIR, piece)) {
                return true;
            }
        }
    }
    return false;
}

static bool close_a_gap(void) {
    for (int y = habits.first_wall.y; habits.walls && y <= habits.last_wall.y; y++) {
        for (int x = habits.first_wall.x; x <= habits.last_wall.x; x++) {
            pick_builder(AT(x, y));
            if (try_site_near(BUILDING_WALL, AT(x, y))) {
                return true;
            }
        }
    }
    return false;
}

static bool mend_a_cable(void) {
    for (int run = 0; run < habits.runs; run++) {
        if (try_cable(habits.run_firsts[run], habits.run_lasts[run])) {
            return true;
        }
    }
    return false;
}

// Those who stand about, farther than `cells` from the place.
static bool send_idle_soldiers(Cell place, int cells, int fewest) {
    pick_nobody();
    for (int unit = 0; unit < UNITS_PER_SIDE; unit++) {
        if (is_a(unit, SOLDIERS) && is_idle(unit) && command.units.target[unit] == NO_PIECE &&
            !is_near(unit, place, cells)) {
            pick(unit);
        }
    }
    return picked.unit_count >= fewest && try_at(ORDER_ADVANCE, place);
}

static bool answer_raid(void) {
    for (int enemy = FIRST_ENEMY; habits.guards && enemy < MAX_UNITS; enemy++) {
        for (int slot = 0; is_seen_enemy(enemy) && slot < BUILDINGS_PER_SIDE; slot++) {
            if (BUILDING_KIND(slot) && is_near(BUILDING_PIECE(slot), cell_of(enemy), NEAR) &&
                is_near(enemy, habits.post, 3 * NEAR)) {
                return send_idle_soldiers(cell_of(enemy), NEAR - 1, 1);
            }
        }
    }
    return false;
}

// The army leaves whatever it is doing, unless it is on its way home already.
static bool rescue_the_keep(void) {
    const Cell keep = cell_of(command.sides.keep[US]);
    if (!habits.rescues || enemies_near(keep, NEAR + 1) <= our_units_near(SOLDIERS, keep, HOME)) {
        return false;
    }
    pick_nobody();
    for (int unit = 0; unit < UNITS_PER_SIDE; unit++) {
        if (is_a(unit, SOLDIERS) && !is_near(unit, keep, HOME) &&
            cells_from(command.sides.keep[US], CELL_OF(command.units.goal_x[unit]),
                       CELL_OF(command.units.goal_y[unit])) > HOME) {
            pick(unit);
        }
    }
    return try_at(ORDER_ADVANCE, keep);
}

static bool man_the_post(void) {
    return habits.guards && send_idle_soldiers(habits.post, NEAR - 1, 2);
}

void bide(void) {
    if (!(rescue_the_keep() || answer_raid() || mend_a_cable() || close_a_gap() || repair() ||
          employ_the_idle() || make_room() || train() || man_the_post())) {
        pass_ticks(GLANCE_TICKS);
    }
}

void wait_seconds(int seconds) {
    const int end = COMMAND_SECONDS + seconds;
    WAIT_UNTIL(COMMAND_SECONDS >= end);
}

void keep_mining(int workers, Cell mine) {
    const int piece = piece_at(mine.x, mine.y);
    assert_in_range(piece, FIRST_MINE, FIRST_MINE + MAX_MINES - 1);
    habits.miners[piece - FIRST_MINE] = workers;
}

void keep_cutting(int workers) {
    habits.cutters = workers;
}

void keep_training(int count, UnitKind kind) {
    habits.wanted[kind] = count;
}

void keep_repairing(void) {
    habits.repairs = true;
}

void keep_walled(Cell first, Cell last) {
    habits.walls = true;
    habits.first_wall = first;
    habits.last_wall = last;
}

void keep_wired(Cell first, Cell last) {
    assert_true(habits.runs < MOST_RUNS);
    habits.run_firsts[habits.runs] = first;
    habits.run_lasts[habits.runs++] = last;
}

void keep_guard(Cell post) {
    habits.guards = true;
    habits.post = post;
}

void keep_an_eye_on_home(void) {
    habits.rescues = true;
}

void leave_post(void) {
    habits.guards = false;
}

void save_for(BuildingKind kind) {
    habits.saving_for = kind;
}

void forget_habits(void) {
    habits = (Habits){0};
}
