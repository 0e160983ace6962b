// The guard and the tengu, who go to and fro and take no notice of the sapper.
#include "rules/siege/defender.h"

#define BARS_THE_WAY (CELL_IS_SOLID | CELL_IS_DEADLY)

static uint8_t ahead;

// True when he is free to go on.
static uint8_t look_ahead(void) {
    if (defender.doing == DEFENDER_TURNING) {
        if (!defender.timer) {
            defender.facing = defender.facing ^ FACING_LEFT;
            defender.doing = DEFENDER_WALKING;
        }
        return 0;
    }
    ahead = defender_cell_ahead();
    if (siege_flags_of(ahead) & BARS_THE_WAY ||
        (defender.kind == DEFENDER_GUARD && !(siege_flags_of(BELOW(ahead)) & CELL_IS_FOOTING))) {
        BEGIN_DOING(DEFENDER_TURNING, PATROL_PAUSE_TURNS);
        return 0;
    }
    return 1;
}

void defender_patrol(void) {
    if (look_ahead())
        defender_advance(GUARD_SPEED);
}

// Looks in his own cell and those above and below it, and makes the lantern the site.
static uint8_t find_snuffed_lantern(void) {
    static uint8_t tries;

    siege_site = ABOVE(defender.cell);
    for (tries = 3; tries; --tries) {
        if (siege_kind_of(siege_site) == CELL_SNUFFED)
            return 1;
        siege_site += SIEGE_COLUMNS;
    }
    return 0;
}

void defender_fly(void) {
    if (defender.doing == DEFENDER_KINDLING) {
        if (defender.timer)
            return;
        defender.doing = DEFENDER_WALKING;
        if (find_snuffed_lantern()) {
            siege_put(CELL_LANTERN);
            siege_report(EVENT_RELIGHT);
        }
    } else if (!(defender.x & WITHIN_CELL) && find_snuffed_lantern()) {
        BEGIN_DOING(DEFENDER_KINDLING, TENGU_KINDLE_TURNS);
    } else if (look_ahead()) {
        defender_advance(TENGU_SPEED);
    }
}
