// Masonry: what holds it up, and how it comes down.
#include "rules/siege/defenders.h"
#include "rules/siege/sapper.h"
#include "rules/siege/sweep.h"

#define LONGEST_OVERHANG 3

static uint8_t cell, kind;

// Follows the run of masonry to one side, looking for a cell with support beneath it.
static uint8_t is_held_from(uint8_t side) {
    static uint8_t reach;

    cell = siege_site;
    for (reach = LONGEST_OVERHANG; reach; --reach) {
        siege_effort -= EFFORT_OF_LOOK;
        cell = side == FACING_LEFT ? siege_left_of(cell) : siege_right_of(cell);
        kind = siege_kind_of(cell);
        if (kind != CELL_MASONRY && kind != CELL_SHAKING)
            return 0;
        if (siege_flags_of(BELOW(cell)) & CELL_IS_SUPPORT)
            return 1;
    }
    return 0;
}

static uint8_t is_supported(void) {
    return siege_flags_of(BELOW(siege_site)) & CELL_IS_SUPPORT || is_held_from(FACING_LEFT) ||
           is_held_from(FACING_RIGHT);
}

void siege_test_masonry(void) {
    if (is_supported())
        return;
    siege_effort -= EFFORT_OF_CHANGE;
    siege_put(SHUDDER_SWEEPS * ONE_SWEEP | CELL_SHAKING);
    if (!siege.sweep_heard) {
        siege.sweep_heard = 1;
        siege_report(EVENT_SHUDDER);
    }
}

// Masonry that was propped up in time stays.
void siege_end_shudder(void) {
    siege_effort -= EFFORT_OF_CHANGE;
    siege_put(is_supported() ? CELL_MASONRY : CELL_FALLING);
}

// Stone that only grazes the sapper shoves him aside.
static void crush_figures(void) {
    static uint8_t sapper;

    siege_crush_defenders();
    if (!siege_sapper_overlaps_site())
        return;
    sapper = siege_sapper_cell();
    if (SIEGE_COLUMN(sapper ^ siege_site))
        siege_shift_sapper_into(sapper);
    else
        siege_kill_sapper(DEATH_CRUSHED);
}

// What falling masonry makes of a cell of `kind`; CELL_AIR if it cannot enter.
static uint8_t kind_when_struck(void) {
    if (siege_cell_flags[kind] & CELL_IS_CRUSHABLE)
        return CELL_FALLING;
    if (siege_cell_flags[kind] & CELL_IS_DEADLY)
        return CELL_RUBBLE;
    if (kind == CELL_EXIT)
        return CELL_BURIED_EXIT;
    if (kind == CELL_PRIZE)
        return CELL_BURIED_PRIZE;
    return CELL_AIR;
}

static void land(void) {
    siege_effort -= EFFORT_OF_CHANGE;
    siege_put(CELL_RUBBLE);
    if (siege_kind_of(ABOVE(siege_site)) != CELL_FALLING)
        siege_report(EVENT_CRASH);
}

// The lowest cell of a falling column moves it all, so only the column's two ends change.
void siege_drop_masonry(void) {
    cell = siege_site;
    kind = siege_kind_of(BELOW(cell));
    if (kind == CELL_FALLING || kind == CELL_SHAKING)
        return;
    kind = kind_when_struck();
    if (kind == CELL_AIR) {
        land();
        return;
    }

    siege_effort -= EFFORT_OF_FIGURES + 2 * EFFORT_OF_CHANGE;
    siege_site += SIEGE_COLUMNS;
    siege_put(kind);
    crush_figures();
    if (kind != CELL_FALLING)
        siege_report(EVENT_CRASH);
    while (siege_kind_of(ABOVE(cell)) == CELL_FALLING)
        cell -= SIEGE_COLUMNS;
    siege_site = cell;
    siege_put(CELL_AIR);
}
