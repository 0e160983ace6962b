// What all defenders share: taking turns, falling, seeing, catching the sapper and being felled.
#include "rules/siege/defenders.h"

#include "rules/siege/defender.h"
#include "rules/siege/fire.h"
#include "rules/siege/light.h"

// In the order of the DEFENDER_ kinds.
static void (*const behaviours[SIEGE_DEFENDER_KINDS])(void) = {
    defender_patrol, defender_snipe, defender_bombard, defender_stalk, defender_fly, defender_hunt};
static const uint8_t first_doing[SIEGE_DEFENDER_KINDS] = {DEFENDER_WALKING,   DEFENDER_WATCHING,
                                                          DEFENDER_RELOADING, DEFENDER_WATCHING,
                                                          DEFENDER_WALKING,   DEFENDER_WATCHING};

ZERO_PAGE_BEGIN
Defender defender;
static uint8_t number; // of the defender in hand
static uint8_t other, gap;
ZERO_PAGE_END

static void take_in_hand(void) {
    defender.kind = siege.room.defender_kind[number];
    defender.cell = siege.room.defender_cell[number];
    defender.facing = siege.room.defender_facing[number];
    defender.x = siege.defender_x[number];
    defender.y = siege.defender_y[number];
    defender.doing = siege.defender_doing[number];
    defender.timer = siege.defender_timer[number];
    defender.mark_x = siege.defender_mark_x[number];
}

static void put_back(void) {
    siege.room.defender_cell[number] = defender.cell;
    siege.room.defender_facing[number] = defender.facing;
    siege.defender_x[number] = defender.x;
    siege.defender_y[number] = defender.y;
    siege.defender_doing[number] = defender.doing;
    siege.defender_timer[number] = defender.timer;
    siege.defender_mark_x[number] = defender.mark_x;
}

void siege_place_defenders(void) {
    for (number = 0; number < SIEGE_DEFENDER_LIMIT; ++number) {
        take_in_hand();
        if (number < siege.room.defender_count) {
            defender.x = defender.mark_x = SIEGE_CELL_X(defender.cell);
            defender.y = SIEGE_CELL_Y(defender.cell);
            defender.doing = first_doing[defender.kind];
        } else {
            defender.cell = SIEGE_OUTSIDE;
        }
        put_back();
    }
}

void defender_report(uint8_t event) {
    siege_site = defender.cell;
    siege_report(event);
}

uint8_t defender_cell_ahead(void) {
    siege_probe_y = defender.y;
    if (defender.facing)
        return defender.x ? siege_cell_at((uint8_t)(defender.x - 1)) : SIEGE_OUTSIDE;
    if (defender.x == LAST_X)
        return SIEGE_OUTSIDE;
    return siege_cell_at((uint8_t)(defender.x + SIEGE_CELL_SIZE));
}

void defender_advance(uint8_t pixels) {
    gap = pixels;
    if (defender.facing)
        defender.x = defender.x - gap;
    else
        defender.x = defender.x + gap;
    defender.doing = DEFENDER_WALKING;
}

uint8_t defender_sees_from(uint8_t cell) {
    other = cell;
    siege_site = siege_sapper_cell();
    gap = other ^ siege_site;
    return gap < SIEGE_COLUMNS && siege_site_is_lit() && siege_is_open_to_site(other);
}

// Fells the `other` defender. Leaves the site alone, since the sweep may be at work there.
static void fell(void) {
    gap = siege_site;
    siege_site = siege.room.defender_cell[other];
    siege_report(EVENT_DEFENDER_DOWN);
    siege_site = gap;
    siege.defender_doing[other] = DEFENDER_GONE;
    siege.room.defender_cell[other] = SIEGE_OUTSIDE;
}

// He first slides off whatever his heel is still on.
static void drop(void) {
    BEGIN_DOING(DEFENDER_FALLING, 0);
    if (!(defender.x & WITHIN_CELL)) {
        defender.y += DEFENDER_FALL_SPEED;
    } else if (defender.x & HALF_CELL) {
        defender.x = defender.x | (DEFENDER_FALL_SPEED - 1);
        ++defender.x;
    } else {
        --defender.x;
        defender.x = defender.x & (uint8_t) ~(DEFENDER_FALL_SPEED - 1);
    }
}

static void catch_sapper(void) {
    gap = defender.y;
    gap -= siege.y;
    gap += CATCH_HEIGHT - 1;
    if (gap >= 2 * CATCH_HEIGHT - 1)
        return;
    gap = defender.x;
    gap -= siege.x;
    gap += CATCH_WIDTH - 1;
    if (gap < 2 * CATCH_WIDTH - 1)
        siege_kill_sapper(DEATH_CAUGHT);
}

static void take_turn(void) {
    take_in_hand();
    if (defender.timer)
        --defender.timer;
    if (defender.kind != DEFENDER_TENGU &&
        (defender.y & WITHIN_CELL || !(siege_flags_of(BELOW(defender.cell)) & CELL_IS_FOOTING))) {
        drop();
    } else {
        if (defender.doing == DEFENDER_FALLING)
            defender.doing = first_doing[defender.kind];
        behaviours[defender.kind]();
    }
    siege_probe_y = (uint8_t)(defender.y + HALF_CELL);
    defender.cell = siege_cell_at((uint8_t)(defender.x + HALF_CELL));
    put_back();

    if (siege_flags_of(defender.cell) & (CELL_IS_DEADLY | CELL_IS_SOLID)) {
        other = number;
        fell();
    } else {
        catch_sapper();
    }
}

// Odd and even defenders take alternate steps, which halves the cost of a step.
void siege_move_defenders(void) {
    siege.defender_turn = siege.defender_turn ^ 1;
    for (number = siege.defender_turn; number < SIEGE_DEFENDER_LIMIT; number += 2) {
        if (siege.defender_doing[number])
            take_turn();
    }
}

uint8_t siege_defender_overlaps_site(void) {
    static uint8_t least_x, least_y; // the first place from which a picture reaches the site

    least_x = SIEGE_CELL_X(siege_site);
    least_x -= SIEGE_CELL_SIZE - 1;
    least_y = SIEGE_CELL_Y(siege_site);
    least_y -= SIEGE_CELL_SIZE - 1;
    for (other = 0; other < SIEGE_DEFENDER_LIMIT; ++other) {
        gap = siege.defender_x[other];
        gap -= least_x;
        if (gap >= 2 * SIEGE_CELL_SIZE - 1)
            continue;
        gap = siege.defender_y[other];
        gap -= least_y;
        if (gap < 2 * SIEGE_CELL_SIZE - 1 && siege.defender_doing[other])
            return 1;
    }
    return 0;
}

uint8_t siege_crush_defenders(void) {
    static uint8_t found;

    found = 0;
    for (other = 0; other < SIEGE_DEFENDER_LIMIT; ++other) {
        gap = siege.room.defender_cell[other];
        if (gap == siege_site) {
            fell();
            found = 1;
        }
    }
    return found;
}

void siege_blast_defenders(void) {
    for (other = 0; other < SIEGE_DEFENDER_LIMIT; ++other) {
        if (siege_blast_reaches(siege.room.defender_cell[other]))
            fell();
    }
}
