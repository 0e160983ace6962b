#include "rules/siege/defenders.h"

#include "rules/siege/fire.h"
#include "rules/siege/sapper.h"

// The defender in hand, and a copy of his place: cc65 is slow with arrays.
ZERO_PAGE_BEGIN
static uint8_t defender, x, y, cell;
ZERO_PAGE_END

void siege_place_defenders(void) {
    for (defender = 0; defender < SIEGE_DEFENDER_LIMIT; ++defender) {
        if (defender >= siege.room.defender_count) {
            siege.room.defender_cell[defender] = SIEGE_OUTSIDE;
            continue;
        }
        cell = siege.room.defender_cell[defender];
        x = SIEGE_CELL_X(cell);
        y = SIEGE_CELL_Y(cell);
        siege.defender_x[defender] = x;
        siege.defender_y[defender] = y;
        siege.defender_doing[defender] = DEFENDER_WALKING;
    }
}

static void fell(void) {
    static uint8_t site;

    site = siege_site;
    siege_site = siege.room.defender_cell[defender];
    siege_report(EVENT_DEFENDER_DOWN);
    siege_site = site;
    siege.defender_doing[defender] = DEFENDER_GONE;
    siege.room.defender_cell[defender] = SIEGE_OUTSIDE;
}

// He first slides off whatever his heel is still on.
static void drop(void) {
    siege.defender_doing[defender] = DEFENDER_FALLING;
    if (!(x & WITHIN_CELL)) {
        y += GUARD_FALL_SPEED;
        siege.defender_y[defender] = y;
    } else if (x & HALF_CELL) {
        x = x | (GUARD_FALL_SPEED - 1);
        ++x;
    } else {
        --x;
        x &= (uint8_t) ~(GUARD_FALL_SPEED - 1);
    }
}

static void pause_then_turn(void) {
    static uint8_t count;

    count = siege.defender_timer[defender];
    --count;
    siege.defender_timer[defender] = count;
    if (count)
        return;
    count = siege.room.defender_facing[defender] ^ FACING_LEFT;
    siege.room.defender_facing[defender] = count;
    siege.defender_doing[defender] = DEFENDER_WALKING;
}

static void patrol(void) {
    static uint8_t ahead, next_x;

    next_x = x;
    siege_probe_y = y;
    if (siege.room.defender_facing[defender]) {
        --next_x;
        ahead = siege_cell_at(next_x);
    } else {
        ++next_x;
        ahead = siege_cell_at((uint8_t)(x + SIEGE_CELL_SIZE));
    }
    if (next_x > LAST_X || siege_flags_of(ahead) & (CELL_IS_SOLID | CELL_IS_DEADLY) ||
        !(siege_flags_of(BELOW(ahead)) & CELL_IS_FOOTING)) {
        siege.defender_doing[defender] = DEFENDER_TURNING;
        siege.defender_timer[defender] = GUARD_PAUSE_TURNS;
    } else {
        siege.defender_doing[defender] = DEFENDER_WALKING;
        x = next_x;
    }
}

static void catch_sapper(void) {
    y -= siege.y;
    y += CATCH_HEIGHT - 1;
    if (y >= 2 * CATCH_HEIGHT - 1)
        return;
    x -= siege.x;
    x += CATCH_WIDTH - 1;
    if (x < 2 * CATCH_WIDTH - 1)
        siege_kill_sapper(DEATH_CAUGHT);
}

static void move_guard(void) {
    cell = siege.room.defender_cell[defender];
    if (y & WITHIN_CELL || !(siege_flags_of(BELOW(cell)) & CELL_IS_FOOTING))
        drop();
    else if (siege.defender_doing[defender] == DEFENDER_TURNING)
        pause_then_turn();
    else
        patrol();

    siege.defender_x[defender] = x;
    siege_probe_y = (uint8_t)(y + HALF_CELL);
    cell = siege_cell_at((uint8_t)(x + HALF_CELL));
    siege.room.defender_cell[defender] = cell;
    if (siege_flags_of(cell) & (CELL_IS_DEADLY | CELL_IS_SOLID))
        fell();
    else
        catch_sapper();
}

// Odd and even defenders take alternate steps, which halves the cost of a step.
void siege_move_defenders(void) {
    siege.defender_turn = siege.defender_turn ^ 1;
    for (defender = siege.defender_turn; defender < SIEGE_DEFENDER_LIMIT; defender += 2) {
        if (!siege.defender_doing[defender])
            continue;
        x = siege.defender_x[defender];
        y = siege.defender_y[defender];
        move_guard();
    }
}

uint8_t siege_defender_overlaps_site(void) {
    static uint8_t least_x, least_y; // the first place from which a picture reaches the site

    least_x = SIEGE_CELL_X(siege_site);
    least_x -= SIEGE_CELL_SIZE - 1;
    least_y = SIEGE_CELL_Y(siege_site);
    least_y -= SIEGE_CELL_SIZE - 1;
    for (defender = 0; defender < SIEGE_DEFENDER_LIMIT; ++defender) {
        x = siege.defender_x[defender];
        x -= least_x;
        if (x >= 2 * SIEGE_CELL_SIZE - 1)
            continue;
        y = siege.defender_y[defender];
        y -= least_y;
        if (y < 2 * SIEGE_CELL_SIZE - 1 && siege.defender_doing[defender])
            return 1;
    }
    return 0;
}

void siege_crush_defenders(void) {
    for (defender = 0; defender < SIEGE_DEFENDER_LIMIT; ++defender) {
        cell = siege.room.defender_cell[defender];
        cell -= siege_site;
        if (!cell)
            fell();
    }
}

void siege_blast_defenders(void) {
    for (defender = 0; defender < SIEGE_DEFENDER_LIMIT; ++defender) {
        if (siege_blast_reaches(siege.room.defender_cell[defender]))
            fell();
    }
}
