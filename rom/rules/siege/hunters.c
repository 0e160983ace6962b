// The oni and the hound. Each makes for mark_x, over any ledge, and waits where his way is barred.
#include "rules/siege/defender.h"
#include "rules/siege/defenders.h"
#include "rules/siege/fire.h"

static uint8_t faced; // before he turned to his mark

// Makes the cell ahead the site. False when he is at his mark.
static uint8_t face_mark(void) {
    faced = defender.facing;
    if (defender.x == defender.mark_x)
        return 0;
    defender.facing = FACING_RIGHT;
    if (defender.mark_x < defender.x)
        defender.facing = FACING_LEFT;
    siege_site = defender_cell_ahead();
    return 1;
}

// He gives warning before he sets off or doubles back. True when he has just done so.
static uint8_t gives_warning(uint8_t event) {
    if (defender.doing != DEFENDER_WATCHING && faced == defender.facing)
        return 0;
    BEGIN_DOING(DEFENDER_ALERTED, ALERT_TURNS);
    defender_report(event);
    return 1;
}

static uint8_t site_can_be_clubbed(void) {
    static uint8_t kind;

    kind = siege_kind_of(siege_site);
    return IS_BUILT(kind) || kind == CELL_KEG;
}

static void strike(void) {
    BEGIN_DOING(DEFENDER_STRIKING, ONI_STRIKE_TURNS);
    siege_site = defender_cell_ahead();
    if (!site_can_be_clubbed())
        return;
    if (siege_kind_of(siege_site) == CELL_KEG)
        siege_light(KEG_SWEEPS * ONE_SWEEP);
    else
        siege_clear();
    siege_report(EVENT_SMASH);
}

// He is tall, and sees along the row above his own too.
void defender_stalk(void) {
    if (defender_sees_from(defender.cell) || defender_sees_from(ABOVE(defender.cell)))
        defender.mark_x = SIEGE_CELL_X(siege_site);
    if (defender.timer)
        return;
    if (defender.doing == DEFENDER_WINDING_UP) {
        strike();
    } else if (!face_mark() ||
               (siege_flags_of(siege_site) & CELL_IS_SOLID && !site_can_be_clubbed())) {
        defender.doing = DEFENDER_WATCHING;
    } else if (gives_warning(EVENT_ROAR)) {
        return;
    } else if (site_can_be_clubbed()) {
        BEGIN_DOING(DEFENDER_WINDING_UP, ONI_WIND_UP_TURNS);
    } else {
        defender_advance(ONI_SPEED);
    }
}

// It has the sense to stop at the brink of water or spikes.
void defender_hunt(void) {
    if (defender.timer)
        return;
    if (!face_mark() || siege_flags_of(siege_site) & (CELL_IS_SOLID | CELL_IS_DEADLY) ||
        siege_flags_of(BELOW(siege_site)) & CELL_IS_DEADLY)
        defender.doing = DEFENDER_WATCHING;
    else if (!gives_warning(EVENT_BARK))
        defender_advance(HOUND_SPEED);
}

// A dozing hound pricks its ears even if it cannot come. One bark speaks for the pack.
void siege_rouse_hounds(void) {
    static uint8_t hound, mark_x, barker;

    mark_x = SIEGE_CELL_X(siege_site);
    barker = SIEGE_OUTSIDE;
    for (hound = 0; hound < SIEGE_DEFENDER_LIMIT; ++hound) {
        if (siege.room.defender_kind[hound] != DEFENDER_HOUND)
            continue;
        siege.defender_mark_x[hound] = mark_x;
        if (siege.defender_doing[hound] != DEFENDER_WATCHING)
            continue;
        siege.defender_doing[hound] = DEFENDER_ALERTED;
        siege.defender_timer[hound] = ALERT_TURNS;
        siege.room.defender_facing[hound] = FACING_RIGHT;
        if (mark_x < siege.defender_x[hound])
            siege.room.defender_facing[hound] = FACING_LEFT;
        barker = siege.room.defender_cell[hound];
    }
    siege_site = barker;
    if (barker != SIEGE_OUTSIDE)
        siege_report(EVENT_BARK);
}
