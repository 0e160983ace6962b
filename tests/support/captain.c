#include "support/captain.h"

#include "rules/command/sun/sun.h"
#include "support/captain_hands.h"

enum {
    REACTION_TICKS = 8
};

static void place_site(BuildingKind kind, Cell place, bool by_worker) {
    save_for(kind);
    for (;; bide()) {
        by_worker ? pick_builder(place) : pick_nobody();
        if (try_site_near(kind, place)) {
            break;
        }
    }
    save_for(BUILDING_NONE);
}

void build_near(BuildingKind kind, Cell place) {
    place_site(kind, place, true);
}

void plan_near(BuildingKind kind, Cell place) {
    place_site(kind, place, false);
}

static bool have_stopped(const CommandOrder *sent) {
    for (int i = 0; i < sent->unit_count; i++) {
        const int unit = sent->units[i];
        if (command.pieces.kind[unit] && !is_idle(unit) && command.units.job[unit] != JOB_RIDE &&
            command.units.job[unit] != JOB_FEED_MIASMA) {
            return false;
        }
    }
    return true;
}

static void see_through(bool was_given) {
    const CommandOrder sent = picked;
    if (!was_given) {
        bide();
    }
    WAIT_UNTIL(!was_given || have_stopped(&sent));
}

static void send_all(UnitKind kind, OrderKind order, Cell place) {
    if (kind == SOLDIERS) {
        leave_post();
    }
    bide(); // or a plan of many short steps would never get to its chores
    pick_all(kind);
    see_through(try_order(order, 0, piece_at(place.x, place.y), place));
}

void march_to(UnitKind kind, Cell place) {
    send_all(kind, ORDER_ADVANCE, place);
}

void run_to(UnitKind kind, Cell place) {
    send_all(kind, ORDER_MOVE, place);
}

void attack_at(UnitKind kind, Cell building) {
    send_all(kind, ORDER_ATTACK, building);
}

static void board(int centipede) {
    pick_nobody();
    for (int unit = 0; unit < UNITS_PER_SIDE; unit++) {
        if (is_a(unit, SOLDIERS) && is_idle(unit) && is_near(unit, cell_of(centipede), 2 * NEAR) &&
            picked.unit_count < CENTIPEDE_SEATS) {
            pick(unit);
        }
    }
    see_through(try_on(ORDER_BOARD, centipede));
}

void ship_soldiers(Cell from, Cell to) {
    leave_post();
    run_to(UNIT_CENTIPEDE, from);
    for (int unit = 0; unit < UNITS_PER_SIDE; unit++) {
        if (is_a(unit, UNIT_CENTIPEDE)) {
            board(unit);
        }
    }
    run_to(UNIT_CENTIPEDE, to);
    do {
        pick_all(UNIT_CENTIPEDE);
    } while (try_at(ORDER_UNLOAD, to));
}

void cast_at(Spell spell, Cell place) {
    for (;; bide()) {
        pick_all(UNIT_MYSTIC);
        if (try_order(ORDER_CAST, spell, NO_PIECE, place)) {
            break;
        }
    }
    picked.unit_count = 1;
    see_through(true);
}

void cast_as_they_pass(Spell spell, Cell place) {
    for (int ticks = 0; ticks < 10 * SECONDS && !enemies_near(place, 1); ticks++) {
        pass_ticks(1);
    }
    pass_ticks(REACTION_TICKS);
    pick_all(UNIT_MYSTIC);
    if (enemies_near(place, 2) && try_order(ORDER_CAST, spell, NO_PIECE, place)) {
        run_to(UNIT_MYSTIC, cell_of(picked.units[0])); // which ends a miasma
    }
}

void undo_knot(void) {
    if (command.magic.knot.phase == KNOT_TIED) {
        try_order(ORDER_CAST, SPELL_KNOT, NO_PIECE, AT(0, 0));
    }
}

void cut_cable(Cell cable) {
    WAIT_UNTIL(try_at(ORDER_CUT, cable));
}

void await_flare(void) {
    WAIT_UNTIL(command.sun.flare == FLARE_COMING);
    while (!IS_FLARING) {
        pass_ticks(1);
    }
    pass_ticks(REACTION_TICKS);
}

static Plan steps;

static void follow_steps_then_habits(void) {
    steps();
    WAIT_UNTIL(false);
}

CommandOutcome play_plan(Plan plan, int seconds_an_order, int most_seconds) {
    steps = plan;
    forget_habits();
    begin_match();
    play_until_over(follow_steps_then_habits, seconds_an_order, most_seconds);
    return command.outcome;
}
