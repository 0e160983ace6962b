// When the soldiers march, and which way.
#include "rules/command/opponent/duties.h"

#define GRAVES_TO_SHUN 3
#define FLANK CELLS(7)
#define LULLS_TO_GATHER 3 // after each such wait, a wave will go one short
#define MOST_GROWTH 6     // each wave is one larger than the last
#define SCOUTS 2
#define WORKERS_KEPT 2
#define MILITIA_REACH CELLS(6)
#define WORK_CENSUS 50

static uint8_t count;

static void call_workers(uint8_t kept) {
    static uint8_t unit;

    slice_work += WORK_CENSUS;
    command_order.unit_count = count = 0;
    for (unit = staff.first_unit; unit != staff.end_unit; ++unit) {
        if (command.pieces.kind[unit] == UNIT_WORKER && ++count > kept) {
            command_order.units[command_order.unit_count] = unit;
            ++command_order.unit_count;
        }
    }
}

// Workers take up their tools only against other workers, or while nothing can train a soldier.
uint8_t defend(void) {
    static uint8_t raider;

    if (!MIND.raider) {
        return NOTHING_TO_DO;
    }
    raider = MIND.raider - 1;
    MIND.raider = 0;
    focus_on(raider);
    if (call_soldiers(0)) {
        order_at_focus(ORDER_ADVANCE);
    } else if (raider < MAX_UNITS &&
               (command.pieces.kind[raider] == UNIT_WORKER || !MIND.trainable) &&
               gap_from(staff.keep) < MILITIA_REACH) {
        call_workers(0);
        order_on_piece(ORDER_ATTACK, raider);
    }
    return DONE;
}

// Moves the focus aside from where the last waves fell, to the left and the right by turns.
static uint8_t focus_on_flank(void) {
    static uint8_t *aside;

    if (MIND.graves < GRAVES_TO_SHUN) {
        return 0;
    }
    MIND.graves = 0;
    focus.x = MIND.grave_x;
    focus.y = command.pieces.y[staff.keep];
    count = gap_from(staff.keep);
    focus.y = MIND.grave_y;
    aside = count == gap_to_focus() ? &focus.y : &focus.x;
    if (*aside >= FLANK && ((MIND.waves_sent & 1) || *aside > UINT8_MAX - FLANK)) {
        *aside -= FLANK;
    } else {
        *aside += FLANK;
    }
    return IS_OPEN(cell_at_focus());
}

static void march(void) {
    static uint8_t place;

    if (focus_on_flank()) {
        order_at_focus(ORDER_ADVANCE);
    } else {
        order_on_piece(ORDER_ATTACK, staff.enemy_keep);
    }
    // Whoever has a march to make is afield.
    for (place = 0; place < command_order.unit_count; ++place) {
        put_on_roll(MIND.afield, command_order.units[place]);
    }
}

// What kills them tells it what to train.
uint8_t send_scouts(void) {
    if (MIND.scouting != 1) {
        return NOTHING_TO_DO;
    }
    if (MIND.waves_sent || (MIND.concerns & CUT_OFF)) {
        MIND.scouting = 0;
    } else if (call_soldiers(0)) {
        MIND.scouting = 0;
        count = staff.numbers->wave > 2 * SCOUTS ? SCOUTS : 1;
        if (command_order.unit_count > count) {
            command_order.unit_count = count;
        }
        march();
    }
    return DONE;
}

static uint8_t wave_is_gathered(void) {
    static uint8_t ready;

    count = MIND.waves_sent < MOST_GROWTH ? MIND.waves_sent : MOST_GROWTH;
    count += staff.numbers->wave;
    if (count > staff.numbers->army && staff.numbers->army >= staff.numbers->wave) {
        count = staff.numbers->army;
    }
    call_soldiers(0);
    ready = command_order.unit_count;
    if (MIND.concerns & CUT_OFF) {
        if (count > staff.numbers->centipedes * CENTIPEDE_SEATS) {
            count = staff.numbers->centipedes * CENTIPEDE_SEATS;
        }
        if (ready > MIND.seats) {
            ready = MIND.seats;
        }
    }
    if (!ready) {
        return 0;
    }
    if (ready + MIND.delays >= count) {
        return 1;
    }
    ++MIND.delays;
    return 0;
}

static uint8_t is_due(void) {
    return staff.numbers->wave && MIND.war_houses <= WAR_HOUSES &&
           !MIND.cooldown[MIND.war_houses - 1] && !(MIND.concerns & (SEEK_ROAD | SHIPPING));
}

static void wait(uint8_t lulls) {
    MIND.cooldown[MIND.war_houses - 1] = lulls;
}

uint8_t send_wave(void) {
    ++MIND.war_houses;
    if (!is_due()) {
        return NOTHING_TO_DO;
    }
    if (!wave_is_gathered()) {
        wait(LULLS_TO_GATHER);
        return DONE;
    }
    if (MIND.concerns & CUT_OFF) {
        MIND.concerns |= SHIPPING;
    } else {
        march();
    }
    MIND.delays = 0;
    if (MIND.waves_sent != UINT8_MAX) {
        ++MIND.waves_sent;
    }
    wait(unevenly(staff.numbers->cooldown));
    return DONE;
}

// With no war house the Keep sends what soldiers there are. With no room for one, it sends workers.
uint8_t send_wave_from_keep(void) {
    if (MIND.trainable & ~(1 << UNIT_MYSTIC)) {
        return NOTHING_TO_DO;
    }
    if (!(MIND.concerns & NO_ROOM) || (MIND.concerns & CUT_OFF) || call_soldiers(0)) {
        return send_wave();
    }
    ++MIND.war_houses;
    if (is_due()) {
        call_workers(WORKERS_KEPT);
        order_on_piece(ORDER_ATTACK, staff.enemy_keep);
        wait(staff.numbers->cooldown);
    }
    return DONE;
}

// Those who have turned a flank, been landed or won a fight go on to the enemy's Keep.
uint8_t press_on(void) {
    if (!(MIND.afield[0] | MIND.afield[1] | MIND.afield[2] | MIND.afield[3])) {
        return NOTHING_TO_DO;
    }
    if (call_soldiers(1)) {
        order_on_piece(ORDER_ATTACK, staff.enemy_keep);
    }
    return DONE;
}
